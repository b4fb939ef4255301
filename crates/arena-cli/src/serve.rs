//! `arena serve`: a rival as a Battlesnake. It keeps nothing between requests.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use axum::Router;
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use snake_arena::battlesnake::{ReadError, Request, move_name};
use snake_arena::{Level, Rival};
use tokio::net::TcpListener;

use crate::args::ServeArgs;
use crate::thinking;

/// Several times a request for the largest field, full of snakes and hazards.
const MAX_REQUEST_BYTES: usize = 1 << 20;
/// Further requests wait, and then answer with what little time they have left.
const MAX_SEARCHES: usize = 64;

pub fn run(args: &ServeArgs) -> anyhow::Result<()> {
    let ServeArgs {
        rival,
        port,
        host,
        think,
    } = *args;
    let about =
        json!({"apiversion": "1", "color": "#3fa34d", "version": env!("CARGO_PKG_VERSION")});
    let acknowledge = async |body: Bytes| answer(Request::check_form(&body).map(|()| json!({})));
    let choose = async move |body: Bytes| {
        let arrived = Instant::now();
        let search =
            tokio::task::spawn_blocking(move || answer(choose(&body, arrived, rival, think)));
        search.await.or(Err(StatusCode::INTERNAL_SERVER_ERROR))
    };
    let router = Router::new()
        .route("/", get(async move || answer(Ok(about))))
        .route("/start", post(acknowledge))
        .route("/move", post(choose))
        .route("/end", post(acknowledge))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES));

    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(MAX_SEARCHES);
    runtime.build()?.block_on(async {
        let listener = TcpListener::bind((host, port)).await;
        let listener = listener.with_context(|| format!("cannot listen on {host}, port {port}"))?;
        writeln!(
            io::stdout(),
            "Serving {rival} at http://{}",
            listener.local_addr()?
        )?;
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        Ok(axum::serve(listener, router).await?)
    })
}

fn choose(
    body: &[u8],
    arrived: Instant,
    level: Level,
    think: Option<Duration>,
) -> Result<Value, ReadError> {
    let request = Request::from_json(body)?;
    let timeout = request.info.timeout();
    let time = think.map_or(thinking::usual_time(timeout), |time| {
        time.min(timeout * 4 / 5)
    });
    let direction = thinking::think_until(
        arrived + time,
        &mut Rival::new(level),
        &request.position,
        request.you,
    );
    Ok(json!({"move": move_name(direction)}))
}

fn answer(result: Result<Value, ReadError>) -> Response {
    let (status, body) = match result {
        Ok(body) => (StatusCode::OK, body),
        Err(why) => (StatusCode::BAD_REQUEST, json!({"error": why.to_string()})),
    };
    (
        status,
        [(header::CONTENT_TYPE, "application/json")],
        body.to_string(),
    )
        .into_response()
}
