//! Serves the embedded page on the loopback interface. It never reads a file.

use std::net::{Ipv4Addr, TcpListener};

use tiny_http::{Header, Method, Response};

use super::args::Serve;
use super::console::{Outcome, note, print, tell};
use super::site::{self, Files};
use crate::base::text::{catalog, say};

pub const USUAL_PORT: u16 = 8642;

pub fn url(port: u16) -> String {
    format!("http://127.0.0.1:{port}/")
}

pub struct Server {
    http: tiny_http::Server,
    files: Files,
    pub url: String,
}

impl Server {
    /// A port that was asked for has to be had; the usual one gives way to any that is free.
    pub fn bind(port: Option<u16>) -> Outcome<Self> {
        let (files, listen) = (site::files()?, |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
        let listener = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen);
        let refused = |error: String| say!(NO_PORT, port = port.unwrap_or(0).to_string(), error);
        let listener = listener.map_err(|error| refused(error.to_string()))?;
        let url = url(listener.local_addr()?.port());
        let http =
            tiny_http::Server::from_listener(listener, None).map_err(|error| refused(error.to_string()))?;
        Ok(Self { http, files, url })
    }

    /// Opens `address` in the browser, if there is one, and serves until the process ends.
    pub fn run(self, address: Option<&str>) {
        tell(say!(SERVING));
        if address.is_some_and(|address| open::that_detached(address).is_err()) {
            note(say!(NO_BROWSER));
        }
        for request in self.http.incoming_requests() {
            let response = self.answer(request.method(), request.url());
            // A client that stops reading holds up only its own thread.
            std::thread::spawn(move || request.respond(response));
        }
    }

    fn answer(&self, method: &Method, target: &str) -> Response<std::io::Cursor<Vec<u8>>> {
        let path = target.split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = if path.is_empty() { "index.html" } else { path };
        let (status, kind, body) = match (method, self.files.iter().find(|(name, _)| *name == path)) {
            (Method::Get | Method::Head, Some((_, bytes))) => (200, media_type(path), bytes.to_vec()),
            (Method::Get | Method::Head, None) => (404, "text/plain", b"not found\n".to_vec()),
            _ => (405, "text/plain", b"method not allowed\n".to_vec()),
        };
        [("Content-Type", kind), ("Cache-Control", "no-cache"), ("X-Content-Type-Options", "nosniff")]
            .into_iter()
            .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
            .fold(Response::from_data(body).with_status_code(status), Response::with_header)
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}

pub fn serve(options: &Serve) -> Outcome {
    let server = Server::bind(options.port)?;
    let url = server.url.clone();
    print(format!("{url}\n"))?;
    server.run((!options.no_open).then_some(&url));
    Ok(())
}

catalog! {
    NO_PORT "Cannot listen on port {port}: {error}" "{port}번 포트를 열 수 없습니다: {error}"
    SERVING "Serving the page. Ctrl-C stops it." "페이지를 띄웠습니다. Ctrl-C로 끝냅니다."
    NO_BROWSER "No browser could be opened; open the address above yourself." "브라우저를 열지 못했습니다. 위 주소를 직접 열어 주세요."
}
