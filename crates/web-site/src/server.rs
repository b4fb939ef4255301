//! Serves the site to this computer alone. It answers from memory, so no other file can be reached.

use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use tokio::net::TcpListener;

use crate::site::{Site, media_type};

pub fn serve(site: Site, port: u16) -> Result<()> {
    let site = Arc::new(site);
    let router = Router::new().fallback(async move |uri: Uri| answer(&site, uri.path()));
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build()?.block_on(async {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
        let listener = listener.map_err(|error| {
            anyhow!("cannot serve on port {port}: {error}. Choose another with --port")
        })?;
        println!("Play at http://{}/", listener.local_addr()?);
        Ok(axum::serve(listener, router).await?)
    })
}

fn answer(site: &Site, path: &str) -> Response {
    let name = match path.trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some((bytes, kind)) = site.file(name).zip(media_type(name)) else {
        return (StatusCode::NOT_FOUND, "There is no such file.\n").into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, bytes.to_vec()).into_response()
}
