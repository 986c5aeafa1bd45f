//! Two servers on one PostgreSQL database, behind nginx with the configuration that is shipped.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use protocol::Stance;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::guest::Guest;
use crate::player::{Process, eventually, setting};

const CONFIGURATION: &str = include_str!("../../../server/deploy/nginx.conf");

pub(crate) struct Hosting {
    /// nginx's, where it speaks TLS.
    pub address: String,
    _nginx: Process,
    servers: Vec<(Process, String)>,
    _folder: TempDir,
}

fn start_server(database: &str) -> (Process, String) {
    let mut server = Command::new(setting("PELIHALLI_SERVER"));
    server.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1", "--site", &setting("PELIHALLI_SITE")]);
    server.env("PELIHALLI_DATABASE_URL", database).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Process(server.spawn().unwrap());
    let mut line = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
    (server, line.split('/').nth(2).unwrap().to_owned())
}

impl Hosting {
    pub(crate) fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let cluster = setting("PELIHALLI_TEST_POSTGRES");
        let name = folder.path().file_name().unwrap().to_string_lossy().replace('.', "");
        assert!(
            Command::new("createdb")
                .arg(format!("--maintenance-db={cluster}/postgres"))
                .arg(&name)
                .status()
                .unwrap()
                .success()
        );
        // They start at once, as they would at a boot, and both find the database empty.
        let servers: Vec<_> = std::thread::scope(|scope| {
            [(); 2]
                .map(|()| scope.spawn(|| start_server(&format!("{cluster}/{name}"))))
                .map(|server| server.join().unwrap())
                .into()
        });
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let shipped = CONFIGURATION
            .replace("127.0.0.1:8483;", &format!("{} ;", servers[0].1))
            .replace("127.0.0.1:8484;", &format!("{} ;", servers[1].1))
            .replace("listen 443", &format!("listen {address}"))
            .replace("/etc/ssl/pelihalli", &setting("PELIHALLI_CERTIFICATE"));
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        // As root, nginx looks for a user that this build may not find. For anybody else, it ignores `user`.
        let whole = format!(
            "user root; daemon off; master_process off; pid pid; error_log stderr; events {{}} http {{ access_log off; {} \n{shipped} }}",
            scratch.concat()
        );
        std::fs::write(folder.path().join("nginx.conf"), whole).unwrap();
        let mut nginx = Command::new("nginx");
        let nginx = Process(
            nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()).spawn().unwrap(),
        );
        eventually("nginx", || TcpStream::connect(&address).ok());
        Self { address, _nginx: nginx, servers, _folder: folder }
    }

    /// With the desktop's own client, which checks the certificate.
    fn ask(&self, method: &'static str, path: &str, token: Option<&str>, body: &Value) -> (u16, Value) {
        let body = if body.is_null() { Vec::new() } else { body.to_string().into_bytes() };
        let request = net::Request {
            method,
            url: format!("https://{}{path}", self.address),
            token: token.map(str::to_owned),
            body,
        };
        let mut call = net::request(request, || {});
        let response = eventually("an answer", || call.outcome()).unwrap();
        (response.status, serde_json::from_slice(&response.body).unwrap_or_default())
    }

    /// How many rooms each server has.
    fn rooms(&self) -> Vec<u32> {
        let count = |(_, address): &(Process, String)| {
            let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
            let metrics = agent
                .get(format!("http://{address}/metrics"))
                .call()
                .unwrap()
                .body_mut()
                .read_to_string()
                .unwrap();
            metrics.lines().find_map(|line| line.strip_prefix("pelihalli_rooms ")).unwrap().parse().unwrap()
        };
        self.servers.iter().map(count).collect()
    }
}

#[test]
fn rooms_are_spread_over_the_servers_and_found_by_their_codes_and_the_tables_are_shared() {
    let mut hosting = Hosting::start();
    let origin = format!("wss://{}", hosting.address);
    for lane in 0..20 {
        let mut maker = Guest::makes(&origin, 51 * lane, "Maker");
        Guest::joins(&origin, maker.code, "Friend").stands(Stance::Watching);
        maker.sees(|lobby| lobby.members.iter().any(|member| member.stance == Stance::Watching));
    }
    let rooms = hosting.rooms();
    assert!(rooms.iter().sum::<u32>() == 20 && !rooms.contains(&0), "{rooms:?}");
    assert_eq!(hosting.ask("GET", "/metrics", None, &Value::Null).0, 404);

    let (_, player) = hosting.ask("POST", "/api/players", None, &json!({ "name": "Shared" }));
    for has_lost_one in [false, true] {
        hosting.servers.truncate(2 - usize::from(has_lost_one));
        for _ in 0..12 {
            let (status, me) = hosting.ask("GET", "/api/players/me", player["token"].as_str(), &Value::Null);
            assert_eq!((status, &me["name"]), (200, &json!("Shared")));
        }
    }
}
