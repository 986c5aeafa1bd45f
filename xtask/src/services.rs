//! What the tests of hosting need on loopback: a PostgreSQL cluster of their own, and a certificate for nginx.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, command, target};

/// It is stopped and removed when it is dropped.
pub(crate) struct Postgres {
    folder: PathBuf,
    programs: PathBuf,
    pub url: String,
}

impl Postgres {
    /// `programs` is the folder that has `initdb`.
    pub(crate) fn start(programs: &Path) -> Result<Self> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let cluster = Self {
            folder: target().join(format!("postgres-{port}")),
            programs: programs.to_owned(),
            url: format!("postgres://tests@127.0.0.1:{port}"),
        };
        cluster
            .program("initdb")
            .args(["--auth=trust", "--username=tests", "--encoding=UTF8", "--no-locale", "--no-instructions"])
            .run()?;
        let options = format!("-c listen_addresses=127.0.0.1 -c port={port} -c unix_socket_directories=");
        cluster
            .program("pg_ctl")
            .args(["start", "--silent", "-o", &options, "--log"])
            .arg(cluster.folder.join("log"))
            .run()?;
        Ok(cluster)
    }

    fn program(&self, name: &str) -> Command {
        // PostgreSQL refuses to run as root, so there it gets a user namespace in which it is somebody else.
        let is_root = command("id -u").answer().as_deref() == Some("0");
        let mut program = command(if is_root { "unshare --user --map-user=1" } else { "env" });
        program.arg(self.programs.join(name)).env("PGDATA", &self.folder);
        program
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.program("pg_ctl").args(["stop", "--silent", "--mode=immediate"]).run().ok();
        fs::remove_dir_all(&self.folder).ok();
    }
}

/// Makes `certificate.pem` and `key.pem` for 127.0.0.1, and returns their folder.
pub(crate) fn certificate() -> Result<PathBuf> {
    let folder = target().join("certificate");
    fs::create_dir_all(&folder)?;
    let mut openssl = command("openssl req -x509 -nodes -days 2 -keyout key.pem -out certificate.pem");
    openssl.args(["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-subj", "/CN=tests"]);
    openssl.args(["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"]);
    openssl.current_dir(&folder).run()?;
    Ok(folder)
}
