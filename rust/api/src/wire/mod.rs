//! Requests and replies as bytes. JSON is turned into protobuf first, so that both have the same limits and checks.

pub(crate) mod batch;
pub(crate) mod binary;
pub(crate) mod fields;
pub(crate) mod json;

use prost::Message;
use rummy_search::Stop;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::refusal::Result;
use batch::Batch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Binary,
    Json,
}

/// Reading a request takes far more memory than its bytes do, so its size is checked first.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    bytes: usize,
    json_values: usize,
}

impl Limits {
    /// A batch has these bytes for each request.
    pub const USUAL: Limits = Limits { bytes: 256 * 1024, json_values: 5_000 };
    pub const MATCH: Limits = Limits { json_values: 25_000, ..Limits::USUAL };
    /// A record file is one string, which the call then checks.
    pub const FILE: Limits = Limits { bytes: 4 << 20, json_values: 20_000 };
    const BATCH_VALUES: usize = 100_000;
}

/// A generated message.
pub(crate) trait Body: Message + Default + Serialize + DeserializeOwned {}

impl<T: Message + Default + Serialize + DeserializeOwned> Body for T {}

impl Encoding {
    pub(crate) fn answer<Request: Body, Response: Body>(
        self,
        request: &[u8],
        handler: impl FnOnce(&Request) -> Result<Response>,
    ) -> Result<Vec<u8>> {
        self.answer_within(Limits::USUAL, request, handler)
    }

    pub(crate) fn answer_within<Request: Body, Response: Body>(
        self,
        limits: Limits,
        request: &[u8],
        handler: impl FnOnce(&Request) -> Result<Response>,
    ) -> Result<Vec<u8>> {
        Ok(match self {
            Encoding::Binary => {
                let mut reply = Vec::with_capacity(1024);
                handler(&binary::request(request, limits)?)?.encode_raw(&mut reply);
                reply
            }
            Encoding::Json => {
                let request = json::to_binary::<Request>(request, limits.json_values)?;
                json::write(&handler(&binary::request(&request, limits)?)?)
            }
        })
    }

    pub(crate) fn answer_each<Kind: Batch>(
        self,
        batch: &[u8],
        handler: batch::Handler<Kind>,
        stop: &Stop,
    ) -> Result<Vec<u8>> {
        match self {
            Encoding::Binary => batch::answer::<Kind>(batch, handler, stop),
            Encoding::Json => {
                let batch = json::to_binary::<Kind::Requests>(batch, Limits::BATCH_VALUES)?;
                Ok(json::write(&Kind::Results::decode(&*batch::answer::<Kind>(&batch, handler, stop)?)?))
            }
        }
    }
}
