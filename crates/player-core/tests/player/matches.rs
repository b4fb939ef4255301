//! Matches of Snake, and the viewer of several snakes.

use std::time::Duration;

use player_core::file::{self, Opened};
use player_core::snake::arena::{self, Level, MatchView, Replay, Viewer};
use player_core::snake::music::Effect;
use player_core::snake::{Input, Phase, Play, Snake};
use player_core::store::{ReplayId, Storage, encode_replay};
use player_core::{Backup, Command, Control, Link, Standing};
use snake_arena::{Agent, Config, Direction, Recording, Rival};

use crate::support::{Player, moment};

const LOG: &str = include_str!("../../../snake-arena/tests/data/official.log.jsonl");

fn setup(options: &str) -> Result<player_core::snake::Setup, String> {
    match Link::find(&format!("#snake?{options}")).unwrap() {
        Ok(Link::Snake(options)) => options.setup(200).map_err(|error| error.to_string()),
        other => Err(other.unwrap_err().to_string()),
    }
}

impl Player<Snake> {
    fn before_match(options: &str) -> Self {
        let mut player = Self::new();
        player.send(Command::Start(
            setup(&format!("size=16x12&{options}")).unwrap(),
        ));
        player
    }

    fn contest(&self) -> MatchView<'_> {
        match self.seen().play {
            Play::Match(contest) => contest,
            Play::Solo(_) => panic!("this is no match"),
        }
    }

    fn count_in(&mut self) {
        self.send(Input::Proceed);
        while self.seen().phase != Phase::Running {
            self.tick();
        }
    }

    /// A step for which the rivals have had time to think.
    fn step(&mut self) -> Option<Effect> {
        let now = self.now;
        self.run_jobs(|| moment(now));
        self.now = self.due(now).unwrap();
        let effect = self.session.advance(moment(self.now), || true);
        self.write();
        effect
    }

    /// Plays a round as `guide` would, or else straight on, and returns its last sound.
    fn play_round(&mut self, mut guide: Option<Rival>) -> Option<Effect> {
        self.count_in();
        let mut effect = None;
        while self.seen().phase == Phase::Running {
            if let Some(guide) = &mut guide {
                let way = guide.next_move(self.contest().board.position, 0);
                self.send(Input::Steer(way));
            }
            effect = self.step();
        }
        self.tick();
        effect
    }

    fn play_match(&mut self, guide: Option<Level>) {
        while self.seen().phase != Phase::Over {
            self.play_round(guide.map(Rival::new));
        }
    }

    fn facing(&self) -> Vec<Direction> {
        self.contest()
            .board
            .snakes
            .iter()
            .map(|it| it.facing)
            .collect()
    }

    fn wins_and_losses(&self, level: Level) -> [usize; 2] {
        let tally = self.reopened().records().match_tally(level);
        [tally.won, tally.lost]
    }
}

#[test]
fn options_say_who_plays_or_why_they_cannot() {
    for (options, lineup) in [
        ("rivals=3&level=HARD", "3 hard rivals"),
        ("level=best", "1 best rival"),
        ("players=2", "2 players"),
        (
            "players=2&level=normal&hunger",
            "2 players, 1 normal rival, hunger",
        ),
    ] {
        assert_eq!(setup(options).unwrap().lineup.unwrap().to_string(), lineup);
    }
    assert_eq!(setup("players=1").unwrap().lineup, None);
    for (options, cause) in [
        ("rivals=4", "from 1 to 3"),
        ("players=0", "from 1 to 2"),
        ("level=expert", "easy, normal, hard, best"),
        ("rivals=1&size=65x20", "from 3 to 64"),
        (
            "rivals=1&solid-tail",
            "a solid tail is only for a game for one",
        ),
        ("players=2&length=9", "a length is only for a game for one"),
    ] {
        assert!(setup(options).unwrap_err().contains(cause), "{options}");
    }
}

#[test]
fn a_round_ends_with_the_last_person_and_three_lose_the_match() {
    let mut player = Player::before_match("rivals=3&level=normal");
    assert_eq!(player.play_round(None), Some(Effect::Die));
    let contest = player.contest();
    assert!(contest.board.position.living().count() > 1);
    assert!(contest.news.unwrap().starts_with("You "));
    assert_eq!(contest.verdict.unwrap(), "Computer wins round 1");
    assert_eq!(
        (player.seen().phase, player.due(player.now)),
        (Phase::Interlude, None)
    );

    player.play_match(None);
    let ending = player.seen().ending.unwrap();
    assert_eq!(ending.headline, "Computer wins the match, 0-3");
    assert_eq!(ending.against_record, "Against normal: 0 won, 1 lost.");
    assert_eq!(player.wins_and_losses(Level::Normal), [0, 1]);
    assert_eq!(
        (player.save_count(), player.records().tables().len()),
        (0, 0)
    );
}

#[test]
fn a_won_match_counts_once_and_leads_to_the_next_level() {
    let mut player = Player::before_match("rivals=1");
    player.play_round(Some(Rival::new(Level::Hard)));
    let save = player.disk.content().files.clone();
    player.play_match(Some(Level::Hard));
    assert!(
        player
            .seen()
            .ending
            .unwrap()
            .against_record
            .ends_with("Ready for normal?")
    );
    player.send(Input::NextLevel);
    assert!(player.seen().title.starts_with("1 normal rival, 16x12"));
    assert_eq!(player.settings().choices.lineup.level, Level::Normal);

    let records = player.disk.text("records.json").unwrap();
    player.disk.content().files = save;
    player
        .disk
        .write("records.json", records.as_bytes())
        .unwrap();
    let mut again = player.reopened().continued();
    again.play_match(None);
    assert_eq!(again.wins_and_losses(Level::Easy), [1, 0]);
}

#[test]
fn a_backup_carries_each_match_once() {
    let (mut here, mut there) = (Player::before_match("rivals=1"), Player::new().reopened());
    there.send(Command::Start(setup("size=16x12&rivals=2").unwrap()));
    here.play_match(None);
    there.play_match(None);
    let mines = &mut Player::new().session;
    let file = Backup::of(mines, &mut there.session).to_bytes().unwrap();
    for added in ["1 ranked game", "no games"] {
        let backup = Backup::from_bytes(&file).unwrap();
        assert_eq!(
            backup.merge_into(mines, &mut here.session).to_string(),
            added
        );
        here.write();
        assert_eq!(here.wins_and_losses(Level::Easy), [0, 2]);
    }
}

#[test]
fn a_match_with_a_seed_or_a_friend_is_not_counted() {
    for options in ["rivals=1&seed=1", "players=2&rivals=1"] {
        let mut player = Player::before_match(options);
        player.play_match(None);
        assert_eq!(player.wins_and_losses(Level::Easy), [0, 0]);
    }
}

#[test]
fn each_player_has_a_queue_that_a_held_key_does_not_fill() {
    let mut player = Player::before_match("players=2");
    player.count_in();
    let start = player.facing();
    assert_eq!(start, [Direction::Right, Direction::Left]);
    (0..20).for_each(|_| player.send(Input::Steer(start[0])));
    player.send(Input::SteerSecond(Direction::Up));
    player.send(Input::SteerSecond(start[1].opposite()));
    player.send(Input::Steer(start[0].opposite()));
    player.step();
    assert_eq!(player.facing(), [start[0], Direction::Up]);
    player.send(Input::Steer(Direction::Down));
    player.step();
    assert_eq!(player.facing(), [Direction::Down, start[1].opposite()]);
}

#[test]
fn two_who_go_out_together_draw_the_round() {
    let mut player = Player::before_match("players=2");
    player.play_round(None);
    let contest = player.contest();
    assert_eq!(contest.verdict.unwrap(), "Round 1 is a draw");
    assert_eq!(contest.score, "0-0");
}

#[test]
fn a_step_never_waits_for_a_rival_whose_late_answer_is_dropped() {
    let mut player = Player::before_match("rivals=1&level=hard&wrap&speed=50");
    player.count_in();
    for turn in 1..=8 {
        let (late, before) = (player.take_jobs().remove(0), player.now);
        player.tick();
        assert!(!player.awaits(late.id()));
        assert_eq!(player.now - before, Duration::from_millis(50));
        assert_eq!(player.contest().board.position.turn(), turn);
    }
    assert!(player.contest().board.snakes[1].length > 3);
}

#[test]
fn a_rival_that_answers_in_time_plays_as_its_level_does() {
    let mut player = Player::before_match("rivals=2&level=hard&wrap");
    player.count_in();
    while player.seen().phase == Phase::Running {
        let position = player.contest().board.position.clone();
        player.step();
        for snake in position.living().skip(1) {
            assert_eq!(
                player.facing()[snake],
                Rival::new(Level::Hard).next_move(&position, snake)
            );
        }
    }
}

#[test]
fn a_match_is_saved_in_a_round_or_between_two_and_still_counts() {
    let mut player = Player::before_match("rivals=2&wrap&hunger");
    player.play_round(None);
    let mut player = player.reopened().continued();
    assert_eq!(player.seen().phase, Phase::Interlude);
    player.count_in();
    player.step();
    let (title, snakes) = (player.seen().title, player.contest().board.snakes);
    player.send(Command::Leave);
    assert_eq!(player.saves()[0].summary(), "Match, 0-1");

    let mut player = player.reopened().continued();
    assert_eq!(
        (player.seen().title, player.contest().board.snakes),
        (title, snakes)
    );
    assert_eq!(
        (player.seen().standing, player.due(player.now)),
        (Standing::Ranked, None)
    );
    player.play_match(None);
    assert_eq!(player.wins_and_losses(Level::Easy), [0, 1]);
}

#[test]
fn a_save_whose_lineup_was_edited_is_set_aside() {
    for edit in ["\"players\":0", "\"players\":2", "\"players\":200"] {
        let mut player = Player::before_match("rivals=2");
        player.play_round(None);
        let name = format!("saves/{}.json", player.game());
        let text = player
            .disk
            .text(&name)
            .unwrap()
            .replace("\"players\":1", edit);
        player.disk.write(&name, text.as_bytes()).unwrap();
        assert!(
            player
                .reopened()
                .try_to(Command::Continue(player.game()))
                .is_err()
        );
    }
}

fn rounds(file: &[u8]) -> Vec<Replay> {
    match file::any_snake_replay(file).unwrap() {
        Opened::ArenaReplay(rounds) => rounds,
        other => panic!("{other:?}"),
    }
}

fn think(viewer: &mut Viewer) -> String {
    for job in viewer.take_jobs() {
        viewer.answer(job.run());
    }
    viewer.view().comment.unwrap()
}

#[test]
fn the_replay_of_a_match_has_all_its_rounds() {
    let mut player = Player::before_match("rivals=1");
    player.play_match(None);
    let recording = player.reopened().replay(ReplayId::Last).unwrap();
    let rounds = rounds(&encode_replay::<Snake>(&recording).unwrap());
    let summary = arena::summary(&rounds[2]).unwrap();
    assert!(
        summary.starts_with("16x12, standard: Adder won after"),
        "{summary}"
    );
    let mut viewer = Viewer::new(rounds, Duration::ZERO);
    viewer.handle(Control::Tick, Duration::from_secs(600));
    assert!(viewer.view().title.ends_with("round 3 of 3"));
    assert!(viewer.view().comment.unwrap().starts_with("Player "));

    let empty = br#"{"format":"snake-replay","version":1,"data":[]}"#;
    assert!(
        file::any_snake_replay(empty)
            .unwrap_err()
            .to_string()
            .contains("at least one round")
    );
}

#[test]
fn a_log_opens_however_an_editor_saved_it_and_a_broken_one_fails_its_check() {
    let edited = format!("\u{feff}{}", LOG.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(edited.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(rounds(&utf16), rounds(LOG.as_bytes()));
    assert!(arena::summary(&rounds(LOG.as_bytes())[0]).is_ok());

    let cut = Vec::from_iter(LOG.lines().take(5)).join("\n");
    let cut = rounds(cut.as_bytes());
    assert!(arena::summary(&cut[0]).is_err());
    assert!(
        Viewer::new(cut, Duration::ZERO)
            .view()
            .result
            .contains("The log stops at turn 3")
    );
}

#[test]
fn a_pause_shows_the_best_move_and_the_last_chance_is_before_the_wall() {
    let mut game = Recording::new(Config::new(7, 7, 2).unwrap(), 3).with_names(["Kept", "Rash"]);
    while !game.position().is_over() {
        game.step(&[
            Rival::new(Level::Normal).next_move(game.position(), 0),
            Direction::Up,
        ]);
    }
    let (now, end) = (Duration::ZERO, game.position().turn());
    let mut viewer = Viewer::new(vec![game.replay()], now);
    assert!(viewer.take_jobs().is_empty());
    viewer.find_last_chance(now);
    let comment = think(&mut viewer);
    assert!(
        comment.starts_with("Last chance: Rash") && comment.ends_with("It went up."),
        "{comment}"
    );
    let view = viewer.view();
    assert_eq!(view.board.position.turn(), end - 1);
    assert!(
        view.board
            .position
            .safe_moves(1)
            .any(|way| Some(way) == view.advice)
    );

    viewer.follow(0, now);
    assert!(think(&mut viewer).starts_with("For Kept, best would go"));
    viewer.find_last_chance(now);
    assert!(think(&mut viewer).starts_with("Kept survives"));
    viewer.handle(Control::Toggle, now);
    assert_eq!(viewer.view().advice, None);
}
