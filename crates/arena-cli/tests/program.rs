//! The program, against itself and against snakes that misbehave, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use snake_arena::Replay;

fn arena(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    command.args(words.split(' '));
    command
}

fn report(command: &mut Command) -> Value {
    let Output {
        status,
        stdout,
        stderr,
    } = command.arg("--json").output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    serde_json::from_slice(&stdout).unwrap()
}

struct Server(Child, String);

impl Server {
    fn start(level: &str) -> Self {
        let mut command = arena(&format!("serve --port 0 --rival {level}"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let url = line.unwrap().unwrap().rsplit(' ').next().unwrap().into();
        Self(child, url)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A snake at the path `/snake` that gives every `POST /move` the same answer, after a delay.
fn stubborn(status: u16, answer: &'static str, delay: Duration) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/snake", listener.local_addr().unwrap());
    let serve = move |mut stream: std::net::TcpStream| {
        let mut reader = BufReader::new(&stream);
        let lines = reader.by_ref().lines().map_while(Result::ok);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let length = head
            .iter()
            .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        _ = reader.read_exact(&mut vec![0; length.unwrap_or(0)]);
        let is_move = head
            .first()
            .is_some_and(|line| line.starts_with("POST /snake/move "));
        let (status, body, delay) = if is_move {
            (status, answer, delay)
        } else {
            (200, "{}", Duration::ZERO)
        };
        thread::sleep(delay);
        _ = write!(stream, "HTTP/1.0 {status} X\r\n\r\n{body}");
    };
    thread::spawn(move || {
        listener
            .incoming()
            .flatten()
            .for_each(|stream| _ = thread::spawn(move || serve(stream)))
    });
    url
}

#[test]
fn a_match_splits_by_seeds_and_keeps_the_games_that_were_not_won() {
    let folder = tempfile::tempdir().unwrap();
    let play = |more: &str| arena(&format!("play --rival easy --rival easy -W 7 -H 7 {more}"));
    let whole = report(play("-r 10 --games 12 --threads 3 -o").arg(folder.path()));
    let parts = ["-r 10 --games 5", "-r 15 --games 7"].map(|part| report(&mut play(part)));
    let wins = |report: &Value, snake: usize| report["snakes"][snake]["wins"].as_u64().unwrap();
    assert_eq!(wins(&whole, 0), wins(&parts[0], 0) + wins(&parts[1], 0));
    assert_eq!(whole["draws"], 12 - wins(&whole, 0) - wins(&whole, 1));

    let logs: Vec<_> = fs::read_dir(folder.path()).unwrap().flatten().collect();
    assert!(!logs.is_empty() && logs.len() as u64 == 12 - wins(&whole, 0));
    for log in logs {
        let replay = Replay::from_json(&fs::read_to_string(log.path()).unwrap()).unwrap();
        assert_eq!(
            (replay.check(), replay.names().join(", ")),
            (Ok(()), "easy, easy 2".into())
        );
        assert_ne!(replay.end().winner(), Some(0));
    }
}

#[test]
fn a_served_rival_plays_as_the_built_in_one_does() {
    let server = Server::start("normal");
    let rest = "--rival easy -n Ours -g wrapped -m royale -W 9 -H 7 -t 60000 -r 1 --games 3";
    let served = report(&mut arena(&format!("play -u {} {rest}", server.1)));
    assert_eq!(
        served,
        report(&mut arena(&format!("play --rival normal {rest}")))
    );
}

#[test]
fn a_snake_that_gives_no_move_is_counted_and_goes_straight_on() {
    let left = r#"{"move":"left"}"#;
    let cases = [
        (200, left, 0, None),
        (200, left, 5000, Some("timeouts")),
        (201, left, 0, Some("errors")),
        (200, r#"{"move":"west"}"#, 0, Some("errors")),
        (200, "<html>", 0, Some("errors")),
    ];
    for (status, answer, delay, fault) in cases {
        let url = stubborn(status, answer, Duration::from_millis(delay));
        let timeout = if delay > 0 { 50 } else { 60_000 };
        // This seed starts at x 5, y 1: six turns from the left edge, and two from the top.
        let report = report(&mut arena(&format!("play -u {url} -t {timeout} -r 15")));
        let snake = &report["snakes"][0];
        assert_eq!(snake["causes"], json!({"wall-collision": 1}));
        assert_eq!(snake["mean_turns"], if fault.is_some() { 2.0 } else { 6.0 });
        for count in ["timeouts", "errors"] {
            assert_eq!(
                snake[count],
                if fault == Some(count) { 2 } else { 0 },
                "{answer}"
            );
        }
    }
}

#[test]
fn a_snake_that_is_down_is_named_before_any_game() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || listener.incoming().for_each(drop));
    let output = arena(&format!("play -u {url} --rival easy"))
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(
        message.contains(&format!("no Battlesnake answers at {url}")),
        "{message}"
    );
}

#[test]
fn bad_requests_are_refused_and_the_server_goes_on() {
    let server = Server::start("best");
    assert!(server.1.starts_with("http://127.0.0.1:"));
    let config = ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false);
    let client = config.build().new_agent();
    let post = |body: &str| {
        let mut answer = client
            .post(format!("{}/move", server.1))
            .send(body)
            .unwrap();
        (
            answer.status().as_u16(),
            answer.body_mut().read_to_string().unwrap(),
        )
    };
    let you = json!({"id": "a", "health": 9, "body": [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 2, "y": 0}]});
    let request = |width| {
        json!({"board": {"width": width, "height": 5, "snakes": [you]}, "you": you}).to_string()
    };

    assert_eq!(post("{").0, 400);
    assert_eq!(post(&" ".repeat((1 << 20) + 1)).0, 413);
    let (status, reason) = post(&request(5000));
    assert!(status == 400 && reason.contains("from 3 to 64"), "{reason}");
    assert_eq!(post(&request(5)), (200, r#"{"move":"up"}"#.into()));
}
