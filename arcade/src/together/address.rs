//! Servers' addresses, and the links and codes that lead to a room or a group.

use std::net::Ipv4Addr;

use protocol::Code;
use serde::{Deserialize, Serialize};

/// A URL with no query and no slash at its end. It has only such letters as need no escaping in a link.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Server(String);

impl Server {
    /// With no scheme, only a machine of one's own network is reached without TLS.
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let typed =
            typed.trim().split(['?', '#']).next()?.trim_end_matches("index.html").trim_end_matches('/');
        let (scheme, rest) =
            typed.split_once("://").map_or((None, typed), |(scheme, rest)| (Some(scheme), rest));
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        let host = authority.split(':').next()?;
        let is_near = host == "localhost"
            || host.ends_with(".local")
            || authority.starts_with("[::1]")
            || host.parse().is_ok_and(|address: Ipv4Addr| address.is_loopback() || address.is_private());
        let scheme =
            scheme.map_or(if is_near { "http" } else { "https" }.to_owned(), str::to_ascii_lowercase);
        let is_plain = rest.len() <= 200
            && rest.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._~:/[]".contains(letter));
        (is_plain && !host.is_empty() && !authority.ends_with(':') && ["http", "https"].contains(&&*scheme))
            .then(|| Self(format!("{scheme}://{authority}{path}")))
    }

    pub(crate) fn url(&self, path: &str) -> String {
        format!("{}{path}", self.0)
    }

    pub(crate) fn socket_url(&self, path: &str) -> String {
        self.url(path).replacen("http", "ws", 1)
    }

    /// The shortest text that is read as this server.
    pub(crate) fn label(&self) -> &str {
        let bare = self.0.split_once("://").map_or("", |(_, rest)| rest);
        if Self::read(bare).as_ref() == Some(self) { bare } else { &self.0 }
    }
}

impl From<Server> for String {
    fn from(server: Server) -> Self {
        server.0
    }
}

impl TryFrom<String> for Server {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("it is no server's address")
    }
}

/// A token, a group's code or a run's id, as a server makes them.
pub(crate) fn secret(typed: &str) -> Option<String> {
    let typed = typed.trim();
    (typed.len() == 32 && typed.chars().all(|letter| letter.is_ascii_hexdigit()))
        .then(|| typed.to_ascii_lowercase())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Room(Code),
    Group(String),
}

impl Target {
    pub(crate) fn code(&self) -> String {
        match self {
            Self::Room(code) => code.to_string(),
            Self::Group(code) => code.clone(),
        }
    }

    /// The query that leads here from the page at `page`.
    pub(crate) fn query(&self, server: &Server, page: Option<&str>) -> String {
        let name = if matches!(self, Self::Room(_)) { "room" } else { "group" };
        let is_its_own = page.is_none_or(|page| Server::read(page).as_ref() == Some(server));
        format!(
            "{name}={}{}",
            self.code(),
            if is_its_own { String::new() } else { format!("&server={}", server.0) }
        )
    }

    /// The desktop has no page, and its links lead to the server's.
    pub(crate) fn link(&self, server: &Server, page: Option<&str>) -> String {
        format!("{}?{}", page.map_or_else(|| server.url("/"), str::to_owned), self.query(server, page))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) target: Target,
    /// `None` for a bare code.
    pub(crate) server: Option<Server>,
}

impl Invitation {
    /// Reads a code, or a message that has a link in it.
    pub fn read(text: &str) -> Option<Self> {
        let bare = Code::read(text).map(Target::Room).or_else(|| secret(text).map(Target::Group));
        bare.map(|target| Self { target, server: None }).or_else(|| Self::in_a_link(text))
    }

    pub(crate) fn in_a_link(text: &str) -> Option<Self> {
        text.split_whitespace().find_map(|word| {
            let (page, query) = word.trim_matches(|letter| "<>()\"'.,!".contains(letter)).split_once('?')?;
            let pairs = || query.split(['&', '#']).filter_map(|pair| pair.split_once('='));
            let mut invitation = Self::of_query(|name| Some(pairs().find(|&(key, _)| key == name)?.1))??;
            invitation.server = Some(invitation.server.or_else(|| Server::read(page))?);
            Some(invitation)
        })
    }

    /// `None` if the query has no invitation, and `Some(None)` if it has a broken one.
    pub(crate) fn of_query<'a>(value: impl Fn(&str) -> Option<&'a str>) -> Option<Option<Self>> {
        let room = value("room").map(|code| Code::read(code).map(Target::Room));
        let target = room.or_else(|| value("group").map(|code| secret(code).map(Target::Group)))?;
        let server =
            value("server").map(|server| Server::read(&server.replace("%3A", ":").replace("%2F", "/")));
        Some(target.filter(|_| server != Some(None)).map(|target| Self { target, server: server.flatten() }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_reached_over_tls_unless_it_is_near_or_says_otherwise() {
        for (typed, meant) in [
            (" Games.Example/Hall/ ", "https://games.example/Hall"),
            ("HTTP://games.example/index.html?game=reko", "http://games.example"),
            ("192.168.1.5:8483", "http://192.168.1.5:8483"),
            ("192.168.1.5.example", "https://192.168.1.5.example"),
            ("[::1]:8483", "http://[::1]:8483"),
        ] {
            let server = Server::read(typed).unwrap();
            assert_eq!((server.url(""), Server::read(server.label())), (meant.to_owned(), Some(server)));
        }
        for typed in
            ["", "https://", "ftp://games.example", "friend@games.example", "two words", "pelihälli.example"]
        {
            assert_eq!(Server::read(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_link_leads_to_its_server_from_any_page_and_within_any_message() {
        let server = Server::read("games.example:8443").unwrap();
        for target in [Target::Room(Code::read(&"7".repeat(16)).unwrap()), Target::Group("ab".repeat(16))] {
            for page in [None, Some("https://games.example:8443/"), Some("https://static.example/hall/")] {
                let message = format!("Are you coming? ({}).\r\n", target.link(&server, page));
                let meant = Invitation { target: target.clone(), server: Some(server.clone()) };
                assert_eq!(Invitation::read(&message), Some(meant), "{message}");
            }
        }
    }
}
