//! Players, groups and runs in SQL. A method returns only once its change is on the disk.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Serialize;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Executor, SqlSafeStr, query, query_as, query_scalar};

use crate::verify::Verified;
use crate::{limits, secrets};

/// In order. One that has been released never changes.
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1-tables.sql")];
/// The log lets tables be read during a write, and deleted rows are overwritten.
const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

#[derive(Clone)]
pub struct Database(AnyPool);

#[derive(Serialize)]
pub(crate) struct Player {
    #[serde(rename = "player")]
    pub id: String,
    pub name: String,
}

/// A player's best run in a contest.
pub(crate) struct Best {
    pub player: Player,
    pub run: String,
    pub score: i64,
}

pub(crate) enum Entered {
    As(String),
    Already,
    ByAnother,
}

impl Database {
    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join("pelihalli.sqlite")
    }

    pub async fn in_folder(folder: &Path) -> anyhow::Result<Self> {
        std::fs::create_dir_all(folder)?;
        let file = std::path::absolute(Self::file_in(folder))?;
        let url = SqliteConnectOptions::new().filename(file).create_if_missing(true).to_url_lossy();
        let options = AnyPoolOptions::new().after_connect(|connection, _| {
            Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
        });
        Self::connect(options, url.as_str()).await
    }

    /// Several servers may share one PostgreSQL database.
    pub async fn at(url: &str) -> anyhow::Result<Self> {
        anyhow::ensure!(url.starts_with("postgres"), "its URL must begin with postgres://");
        Self::connect(AnyPoolOptions::new(), url).await
    }

    async fn connect(options: AnyPoolOptions, url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let pool = options.acquire_timeout(limits::DATABASE).connect(url).await?;
        let migration = |(version, sql): (i64, &'static str)| {
            Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(&pool).await?;
        Ok(Self(pool))
    }

    pub async fn close(self) {
        self.0.close().await;
    }

    /// For SQLite. The copy is whole even if the server is writing.
    pub async fn copy_to(&self, file: &Path) -> sqlx::Result<()> {
        query("VACUUM INTO $1").bind(file.to_string_lossy().into_owned()).execute(&self.0).await.map(drop)
    }

    pub(crate) async fn check(&self) -> sqlx::Result<()> {
        query("SELECT id FROM players LIMIT 1").fetch_optional(&self.0).await.map(drop)
    }

    pub(crate) async fn add_player(&self, player: &Player, token: &str) -> sqlx::Result<()> {
        let insert = query("INSERT INTO players VALUES ($1, $2, $3)");
        insert
            .bind(&player.id)
            .bind(&player.name)
            .bind(secrets::hashed(token))
            .execute(&self.0)
            .await
            .map(drop)
    }

    pub(crate) async fn player_with(&self, token: &str) -> sqlx::Result<Option<Player>> {
        let select =
            query_as("SELECT id, name FROM players WHERE token_hash = $1").bind(secrets::hashed(token));
        Ok(select.fetch_optional(&self.0).await?.map(|(id, name)| Player { id, name }))
    }

    /// Returns whether there was one. All that is theirs goes too.
    pub async fn remove_player(&self, id: &str) -> sqlx::Result<bool> {
        Ok(query("DELETE FROM players WHERE id = $1").bind(id).execute(&self.0).await?.rows_affected() > 0)
    }

    pub async fn remove_run(&self, id: &str) -> sqlx::Result<bool> {
        Ok(query("DELETE FROM runs WHERE id = $1").bind(id).execute(&self.0).await?.rows_affected() > 0)
    }

    pub(crate) async fn add_run(&self, player: &str, run: &Verified) -> sqlx::Result<Entered> {
        let mut transaction = self.0.begin().await?;
        let claim = query_scalar(
            "INSERT INTO beginnings VALUES ($1, $2)
             ON CONFLICT (fingerprint) DO UPDATE SET player = beginnings.player RETURNING player",
        );
        let owner: String = claim.bind(&run.beginning).bind(player).fetch_one(&mut *transaction).await?;
        if owner != player {
            return Ok(Entered::ByAnother);
        }
        let id = secrets::fresh();
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let inserted =
            query("INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING")
                .bind(&id)
                .bind(player)
                .bind(&run.contest)
                .bind(run.score)
                .bind(run.standing)
                .bind(now.as_millis() as i64)
                .bind(&run.fingerprint)
                .bind(&run.replay)
                .execute(&mut *transaction)
                .await?;
        transaction.commit().await?;
        Ok(if inserted.rows_affected() > 0 { Entered::As(id) } else { Entered::Already })
    }

    pub(crate) async fn replay(&self, run: &str) -> sqlx::Result<Option<String>> {
        query_scalar("SELECT replay FROM runs WHERE id = $1").bind(run).fetch_optional(&self.0).await
    }

    /// Each player's best, the best and earliest first. With a group's code, only its members'.
    pub(crate) async fn bests(
        &self,
        contest: &str,
        group: Option<&str>,
        most: i64,
    ) -> sqlx::Result<Vec<Best>> {
        let select = query_as(
            "SELECT best.player, players.name, best.id, runs.score
             FROM (SELECT id, player, standing, received_ms,
                          ROW_NUMBER() OVER (PARTITION BY player ORDER BY standing, received_ms) AS place
                   FROM runs WHERE contest = $1) AS best
             JOIN players ON players.id = best.player
             JOIN runs ON runs.id = best.id
             WHERE place = 1 AND ($2 = '' OR best.player IN (SELECT player FROM members WHERE code_hash = $2))
             ORDER BY best.standing, best.received_ms LIMIT $3",
        );
        let group = group.map(secrets::hashed).unwrap_or_default();
        let rows = select.bind(contest).bind(group).bind(most).fetch_all(&self.0).await?;
        Ok(rows
            .into_iter()
            .map(|(id, name, run, score)| Best { player: Player { id, name }, run, score })
            .collect())
    }

    /// A group lasts while it has a member.
    pub(crate) async fn has_group(&self, code: &str) -> sqlx::Result<bool> {
        let select = query("SELECT player FROM members WHERE code_hash = $1 LIMIT 1");
        Ok(select.bind(secrets::hashed(code)).fetch_optional(&self.0).await?.is_some())
    }

    /// Returns false if the player is in too many other groups.
    pub(crate) async fn join(&self, code: &str, player: &str) -> sqlx::Result<bool> {
        let insert = query(
            "INSERT INTO members SELECT $1, $2
             WHERE (SELECT COUNT(*) FROM members WHERE player = $2 AND code_hash <> $1) < $3
             ON CONFLICT (code_hash, player) DO UPDATE SET player = members.player",
        );
        let done =
            insert.bind(secrets::hashed(code)).bind(player).bind(limits::GROUPS_OF_A_PLAYER).execute(&self.0);
        Ok(done.await?.rows_affected() > 0)
    }

    pub(crate) async fn leave(&self, code: &str, player: &str) -> sqlx::Result<()> {
        let delete = query("DELETE FROM members WHERE code_hash = $1 AND player = $2");
        delete.bind(secrets::hashed(code)).bind(player).execute(&self.0).await.map(drop)
    }
}
