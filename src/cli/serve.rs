//! Serves the embedded page on the loopback interface. It never reads a file.
//!
//! Each connection gets a thread and one answer. `tiny_http` would do, except that its pool can
//! leave some of a browser's first burst of connections unread, and the page then never loads.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

use super::args::Serve;
use super::console::{Outcome, note, print, tell};
use super::site::{self, Files};
use crate::base::text::{catalog, say};

pub const USUAL_PORT: u16 = 8642;
const LONGEST_HEAD: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(60);

pub fn url(port: u16) -> String {
    format!("http://127.0.0.1:{port}/")
}

pub struct Server {
    listener: TcpListener,
    files: Files,
    pub url: String,
}

impl Server {
    /// A port that was asked for has to be had; the usual one gives way to any that is free.
    pub fn bind(port: Option<u16>) -> Outcome<Self> {
        let (files, listen) = (site::files()?, |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
        let listener = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen);
        let listener = listener.map_err(|error| {
            say!(NO_PORT, port = port.unwrap_or(0).to_string(), error = error.to_string())
        })?;
        Ok(Self { url: url(listener.local_addr()?.port()), listener, files })
    }

    /// Opens `address` in the browser, if there is one, and serves until the process ends.
    pub fn run(self, address: Option<&str>) {
        tell(say!(SERVING));
        if address.is_some_and(|address| open::that_detached(address).is_err()) {
            note(say!(NO_BROWSER));
        }
        std::thread::scope(|threads| {
            for stream in self.listener.incoming().flatten() {
                threads.spawn(|| self.converse(stream));
            }
        });
    }

    fn converse(&self, mut stream: TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        let (mut head, mut reader) = (Vec::new(), BufReader::new((&stream).take(LONGEST_HEAD)));
        // Up to the blank line.
        while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        if !request.parse(&head).is_ok_and(|status| status.is_complete()) {
            return Ok(());
        }
        let (status, kind, body) =
            self.answer(request.method.unwrap_or_default(), request.path.unwrap_or_default());
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-cache\r\n\
             X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.as_bytes(), if request.method == Some("HEAD") { &[] } else { body }].concat())
    }

    fn answer(&self, method: &str, target: &str) -> (&'static str, &'static str, &[u8]) {
        let path = target.split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = if path.is_empty() { "index.html" } else { path };
        match (method, self.files.iter().find(|(name, _)| *name == path)) {
            ("GET" | "HEAD", Some((_, bytes))) => ("200 OK", media_type(path), bytes),
            ("GET" | "HEAD", None) => ("404 Not Found", "text/plain", b"not found\n"),
            _ => ("405 Method Not Allowed", "text/plain", b"method not allowed\n"),
        }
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
