//! The page's requests and WebSockets, from `web/network.js`.

use net::{Call, Heard, Response, Socket};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type PageCall;

    #[wasm_bindgen(method, getter)]
    fn status(this: &PageCall) -> Option<u16>;
    #[wasm_bindgen(method, getter)]
    fn body(this: &PageCall) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter = failure)]
    fn cause(this: &PageCall) -> Option<String>;

    pub type PageSocket;

    #[wasm_bindgen(method)]
    fn send(this: &PageSocket, message: Vec<u8>);
    #[wasm_bindgen(method)]
    fn take(this: &PageSocket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter = closingCode)]
    fn closing_code(this: &PageSocket) -> Option<u16>;
    #[wasm_bindgen(method)]
    fn close(this: &PageSocket);
}

impl Call for PageCall {
    fn outcome(&mut self) -> Option<Result<Response, String>> {
        let response = self.status().zip(self.body()).map(|(status, body)| Response { status, body });
        response.map(Ok).or_else(|| self.cause().map(Err))
    }
}

pub(super) struct OwnedSocket(pub PageSocket);

impl Socket for OwnedSocket {
    fn send(&mut self, message: Vec<u8>) {
        self.0.send(message);
    }

    fn receive(&mut self) -> Option<Heard> {
        self.0
            .take()
            .map(Heard::Message)
            .or_else(|| Some(Heard::Closed { code: Some(self.0.closing_code()?) }))
    }
}

impl Drop for OwnedSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}
