use std::collections::HashMap;

use minefield_core::solver::{Bot, Budget, Position, Solver, no_guess};
use minefield_core::{Config, FirstMove, Flood, Game, Layout, Marks, Move, Pos, Rules, Status};
use proptest::prelude::*;

use crate::model::{Model, scatter, seeded, small_position};

fn play_move_by_move(bot: &mut Bot, game: &mut Game) -> Status {
    while let Some(action) = bot.next_move(game.view()) {
        assert!(game.play(action).unwrap().changed().is_some());
    }
    game.status()
}

/// The most layouts that any play wins, by trying every order of cells.
struct PerfectPlay<'a> {
    model: &'a Model,
    known: HashMap<Vec<u32>, usize>,
}

impl PerfectPlay<'_> {
    fn wins(&mut self, layouts: Vec<u32>) -> usize {
        if let Some(&wins) = self.known.get(&layouts) {
            return wins;
        }
        let wins = self
            .model
            .hidden
            .iter()
            .filter_map(|&pos| self.wins_after(&layouts, pos))
            .max()
            .unwrap_or(1);
        *self.known.entry(layouts).or_insert(wins)
    }

    /// `None` if opening `pos` changes nothing.
    fn wins_after(&mut self, layouts: &[u32], pos: Pos) -> Option<usize> {
        let (cell, around) = (
            self.model.set([pos]),
            self.model.set(self.model.config.neighbours(pos)),
        );
        let mut by_number = vec![Vec::new(); 9];
        for &mines in layouts.iter().filter(|&mines| mines & cell == 0) {
            by_number[(mines & around).count_ones() as usize].push(mines);
        }
        by_number.retain(|set| !set.is_empty());
        let is_news = by_number
            .first()
            .is_some_and(|set| set.len() < layouts.len());
        is_news.then(|| by_number.into_iter().map(|set| self.wins(set)).sum())
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn with_few_layouts_left_the_move_is_perfect(position in small_position()) {
        let model = Model::new(&position);
        let layouts = model.layouts();
        let best = Bot::new().best_cell(&position).unwrap();
        assert_eq!(best.is_none(), model.hidden.len() == position.mine_count() as usize);
        if let Some(pos) = best.filter(|_| layouts.len() <= 60) {
            let mut perfect = PerfectPlay { model: &model, known: HashMap::new() };
            let most = perfect.wins(layouts.clone());
            assert!(model.hidden.contains(&pos) && model.probability(&layouts, pos) < 1.0);
            assert_eq!(perfect.wins_after(&layouts, pos).unwrap_or(most), most, "{pos} in\n{position}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The player goes on flagging cells, rightly or wrongly, between the bot's first moves.
    #[test]
    fn every_move_changes_the_game_whatever_is_flagged(
        seed: u64,
        marks in prop::sample::select(&[Marks::Flags, Marks::FlagsAndQuestions]),
        flood in prop::sample::select(&[Flood::KeepsFlags, Flood::ClearsFlags]),
        turns in prop::collection::vec(prop::collection::vec((0..6_u16, 0..5_u16), 0..40), 0..4),
    ) {
        let rules = Rules::new().with_marks(marks).with_flood(flood);
        let mut game = Game::new(Config::new(6, 5, 4).unwrap().with_rules(rules), seed);
        let mut bot = Bot::new();
        for flags in turns {
            for (x, y) in flags {
                game.toggle_flag(Pos::new(x, y)).unwrap();
            }
            if let Some(action) = bot.next_move(game.view()) {
                assert!(game.play(action).unwrap().changed().is_some());
            }
        }
        // A cell takes two moves at most: one to lift its flag, and one to reveal it.
        for _ in 0..2 * game.config().cells() {
            let Some(action) = bot.next_move(game.view()) else { break };
            assert!(game.play(action).unwrap().changed().is_some());
        }
        assert!(game.status().is_over());
    }
}

#[test]
fn a_game_goes_the_same_way_however_it_is_played() {
    let opening = Rules::new().with_first_move(FirstMove::Opening);
    let configs = [
        Config::EXPERT,
        Config::BEGINNER,
        Config::EXPERT.with_rules(opening),
        Config::new(80, 60, 750).unwrap(),
    ];
    let mut veteran = Bot::new();
    for (seed, config) in (0..24).zip(configs.into_iter().cycle()) {
        let mut games = [(); 3].map(|()| Game::new(config, seed));
        assert!(Bot::new().play(&mut games[0]).is_over());
        veteran.play(&mut games[1]);
        play_move_by_move(&mut veteran, &mut games[2]);
        let ends = games.map(|game| {
            config
                .positions()
                .map(|pos| game.cell(pos))
                .collect::<Vec<_>>()
        });
        assert!(ends[0] == ends[1] && ends[0] == ends[2], "seed {seed}");
    }
}

#[test]
fn the_best_cell_is_the_next_move() {
    let (mut bot, mut game) = (Bot::new(), Game::new(Config::EXPERT, 0));
    for seed in 0..5 {
        game.restart(seed);
        while let Some(action) = bot.next_move(game.view()) {
            assert_eq!(
                Bot::new().best_cell(&Position::from(game.view())),
                Ok(Some(action.pos()))
            );
            game.play(action).unwrap();
        }
    }
}

/// Makes every certain move, and otherwise takes the first of the safest cells.
fn play_safest(game: &mut Game) -> Status {
    let config = *game.config();
    game.reveal(Bot::first_reveal(&config)).unwrap();
    while !game.status().is_over() {
        let odds = Solver::new().odds(game.view()).unwrap();
        let mut cells: Vec<_> = odds.safe().collect();
        if cells.is_empty() {
            let risks = config
                .positions()
                .filter_map(|pos| Some((odds.probability(pos)?, pos)));
            cells.push(risks.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1);
        }
        for pos in cells {
            game.reveal(pos).unwrap();
        }
    }
    game.status()
}

/// Both play the same boards, so most of the luck cancels.
#[test]
fn it_wins_clearly_more_expert_games_than_taking_the_safest_cell() {
    let games = || (0..1000).map(|seed| Game::new(Config::EXPERT, seed));
    let mut bot = Bot::new();
    let wins = games()
        .filter(|game| bot.play(&mut game.clone()) == Status::Won)
        .count();
    let plain = games()
        .filter(|game| play_safest(&mut game.clone()) == Status::Won)
        .count();
    assert!(wins >= 400 && wins >= plain + 25, "{wins} against {plain}");
}

#[test]
fn a_players_flags_do_not_stop_it() {
    let rules = Rules::new().with_marks(Marks::FlagsAndQuestions);
    for (seed, config) in (0..6).zip(
        [Config::EXPERT, Config::new(70, 70, 900).unwrap()]
            .into_iter()
            .cycle(),
    ) {
        let layout = no_guess(config, seed, Bot::first_reveal(&config), Budget::DEFAULT).unwrap();
        let mut game = Game::from_layout_with_rules(layout, rules);
        for pos in config.positions().step_by(3) {
            game.toggle_flag(pos).unwrap();
        }
        assert_eq!(
            Bot::new().next_move(game.view()),
            Some(Move::ToggleFlag(Pos::new(0, 0)))
        );
        assert_eq!(Bot::new().play(&mut game.clone()), Status::Won);
        assert_eq!(play_move_by_move(&mut Bot::new(), &mut game), Status::Won);
    }
}

#[test]
fn one_bot_can_take_turns_at_two_large_games_with_a_player() {
    let config = Config::new(70, 70, 900).unwrap();
    let layouts = [0, 1]
        .map(|seed| no_guess(config, seed, Bot::first_reveal(&config), Budget::DEFAULT).unwrap());
    let mut games = layouts.clone().map(Game::from_layout);
    let mut bot = Bot::new();
    for (turn, pos) in config.positions().enumerate() {
        let (game, layout) = (&mut games[turn / 7 % 2], &layouts[turn / 7 % 2]);
        if let Some(action) = bot.next_move(game.view()) {
            assert!(game.play(action).unwrap().changed().is_some());
        }
        if turn % 5 == 4 && game.revealed_count() > 0 && !layout.is_mine(pos) {
            game.reveal(pos).unwrap();
        }
    }
    assert_eq!(games.map(|mut game| bot.play(&mut game)), [Status::Won; 2]);
}

#[test]
fn it_finishes_every_tiny_game() {
    let mut bot = Bot::new();
    for (width, height) in [(1, 1), (2, 1), (1, 7), (2, 2), (3, 3), (5, 2), (9, 8)] {
        for mines in 0..u32::from(width * height) {
            for first in [FirstMove::Safe, FirstMove::Opening] {
                let config = Config::new(width, height, mines)
                    .unwrap()
                    .with_rules(Rules::new().with_first_move(first));
                let status = bot.play(&mut Game::new(config, 1));
                assert!(status.is_over());
                assert_eq!(
                    play_move_by_move(&mut bot, &mut Game::new(config, 1)),
                    status
                );
            }
        }
    }
}

#[test]
fn it_clears_a_large_board_move_by_move() {
    let config = Config::new(400, 400, 32_000).unwrap();
    let layout: Layout = no_guess(config, 0, Bot::first_reveal(&config), Budget::DEFAULT).unwrap();
    assert_eq!(
        play_move_by_move(&mut Bot::new(), &mut Game::from_layout(layout)),
        Status::Won
    );
}

#[test]
fn it_has_a_safe_move_even_where_counting_is_hopeless() {
    let (layout, position) = scatter(Config::new(100, 100, 3000).unwrap(), 1, 35);
    assert!(!layout.is_mine(Bot::new().best_cell(&position).unwrap().unwrap()));
}
