//! A snake at the other end of HTTP.

use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use serde_json::Value;
use snake_arena::battlesnake::{Customizations, parse_move};
use snake_arena::{Direction, printable};
use ureq::http::Uri;

const MAX_ANSWER_BYTES: u64 = 1 << 20;
/// A hosted snake may have to wake up first.
const GREETING_TIME: Duration = Duration::from_secs(5);

pub struct Remote {
    client: ureq::Agent,
    url: Uri,
    timeout: Duration,
    pub customizations: Customizations,
}

/// Why an answer gave no move.
pub enum Fault {
    Late,
    Error(String),
}

pub struct Answer {
    pub direction: Result<Direction, Fault>,
    pub shout: String,
    pub latency: Duration,
}

impl Remote {
    /// Asks the snake who it is, so that one that is down is found before the first game.
    pub fn greet(url: &str, timeout: Duration, games_at_once: usize) -> anyhow::Result<Self> {
        let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https"));
        let Some(url) = url.parse().ok().filter(is_web) else {
            bail!("`{url}` is not an address such as http://127.0.0.1:8000");
        };
        #[allow(
            deprecated,
            reason = "it lacks post-quantum ciphers, which moves in a game can do without"
        )]
        let provider = rustls::crypto::ring::default_provider();
        // This fails only if it was done before.
        _ = provider.install_default();
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .timeout_global(Some(timeout))
            .max_idle_connections(games_at_once)
            .max_idle_connections_per_host(games_at_once);
        let client = config.build().new_agent();

        let greeting = client
            .get(&url)
            .config()
            .timeout_global(Some(timeout.max(GREETING_TIME)));
        let about = read(greeting.build().call());
        let about = about.with_context(|| format!("no Battlesnake answers at {url}"))?;
        let [color, head, tail] = ["color", "head", "tail"].map(|key| text(&about, key, 64));
        Ok(Self {
            client,
            url,
            timeout,
            customizations: Customizations { color, head, tail },
        })
    }

    pub fn address(&self) -> String {
        let port = self.url.port().map(|port| format!(":{port}"));
        let (host, path) = (self.url.host().unwrap_or_default(), self.url.path());
        format!(
            "{host}{}{}",
            port.unwrap_or_default(),
            path.trim_end_matches('/')
        )
    }

    /// Posts to `start` or `end`, whose answers do not count.
    pub fn tell(&self, path: &str, request: &str) {
        _ = self.post(path, request);
    }

    pub fn ask(&self, request: &str) -> Answer {
        let started = Instant::now();
        let answer = self.post("move", request);
        let latency = started.elapsed();
        let shout = answer
            .as_ref()
            .map(|answer| text(answer, "shout", 256))
            .unwrap_or_default();
        let direction = answer.and_then(|answer| {
            // The official program takes this key in either case.
            let name = answer["move"].as_str().or(answer["Move"].as_str());
            Ok(parse_move(name.context("the answer has no move")?)?)
        });
        let is_timeout =
            |error: &anyhow::Error| matches!(error.downcast_ref(), Some(ureq::Error::Timeout(_)));
        let direction = if latency > self.timeout || direction.as_ref().is_err_and(is_timeout) {
            Err(Fault::Late)
        } else {
            direction.map_err(|error| Fault::Error(printable(&format!("{error:#}"), 200)))
        };
        Answer {
            direction,
            shout,
            latency,
        }
    }

    fn post(&self, path: &str, request: &str) -> anyhow::Result<Value> {
        let url = self.url.to_string();
        let (base, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let post = self
            .client
            .post(format!("{}/{path}{query}", base.trim_end_matches('/')));
        read(post.content_type("application/json").send(request))
    }
}

fn read(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> anyhow::Result<Value> {
    let mut response = response?;
    ensure!(
        response.status() == 200,
        "the status is {}",
        response.status()
    );
    let body = response
        .body_mut()
        .with_config()
        .limit(MAX_ANSWER_BYTES)
        .read_to_vec()?;
    serde_json::from_slice(&body).context("the answer is not JSON")
}

fn text(object: &Value, key: &str, limit: usize) -> String {
    printable(object[key].as_str().unwrap_or_default(), limit)
}
