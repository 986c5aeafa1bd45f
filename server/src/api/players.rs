//! Players and their groups of friends. A player is whoever has the token.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Server, Shared};
use crate::database::Player;
use crate::limits::{self, Network};
use crate::refusal::Refusal;
use crate::secrets;

impl FromRequestParts<Arc<Server>> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Refusal> {
        let refusal = |cause| Refusal::new(StatusCode::UNAUTHORIZED, cause);
        let words =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let bearer = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let (_, token) = bearer.ok_or_else(|| refusal("this needs a player's bearer token"))?;
        server.database.player_with(token.trim()).await?.ok_or_else(|| refusal("no player has that token"))
    }
}

pub(super) async fn register(
    server: Shared,
    network: Extension<Network>,
    body: Result<Bytes, BytesRejection>,
) -> Result<(StatusCode, Json<Value>), Refusal> {
    #[derive(Deserialize)]
    struct Form {
        name: String,
    }
    let body = body.map_err(|rejection| Refusal::of_body(&rejection, limits::SMALL_BODY))?;
    let form: Form = serde_json::from_str(&store::decode_text(&body)).map_err(|error| {
        Refusal::new(StatusCode::BAD_REQUEST, format!(r#"the body must be {{"name": …}}: {error}"#))
    })?;
    let unfit = || {
        Refusal::unfit(format!(
            "a name has 1 to {} characters, and no control characters",
            protocol::NAME_LETTERS
        ))
    };
    let name = protocol::name(&form.name).ok_or_else(unfit)?;
    server.rates.players.check(&network)?;
    let player = Player { id: secrets::fresh(), name: name.to_owned() };
    let token = secrets::fresh();
    server.database.add_player(&player, &token).await?;
    Ok((StatusCode::CREATED, Json(json!({ "token": token, "player": player.id, "name": player.name }))))
}

pub(super) async fn show(player: Player) -> Json<Player> {
    Json(player)
}

pub(super) async fn remove(server: Shared, player: Player) -> Result<StatusCode, Refusal> {
    server.database.remove_player(&player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn join(server: &Server, code: &str, player: &Player) -> Result<(), Refusal> {
    let refusal = || {
        Refusal::unfit(format!("a player can be in {} groups; leave one first", limits::GROUPS_OF_A_PLAYER))
    };
    server.database.join(code, &player.id).await?.then_some(()).ok_or_else(refusal)
}

pub(super) async fn found_group(
    server: Shared,
    player: Player,
) -> Result<(StatusCode, Json<Value>), Refusal> {
    let code = secrets::fresh();
    join(&server, &code, &player).await?;
    Ok((StatusCode::CREATED, Json(json!({ "code": code }))))
}

pub(super) async fn join_group(
    server: Shared,
    player: Player,
    code: Path<String>,
) -> Result<StatusCode, Refusal> {
    if !server.database.has_group(&code).await? {
        return Err(Refusal::missing("group"));
    }
    join(&server, &code, &player).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn leave_group(
    server: Shared,
    player: Player,
    code: Path<String>,
) -> Result<StatusCode, Refusal> {
    server.database.leave(&code, &player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
