//! Requests and replies as bytes. JSON is turned into protobuf first, so that both have the same limits and checks.

pub(crate) mod batch;
pub(crate) mod binary;
mod json;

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

/// A generated message.
pub(crate) trait Body: Message + Default + Serialize + DeserializeOwned {}

impl<T: Message + Default + Serialize + DeserializeOwned> Body for T {}

impl Encoding {
    pub(crate) fn answer<Request: Body, Response: Body>(
        self,
        request: &[u8],
        handler: impl FnOnce(&Request) -> Result<Response>,
    ) -> Result<Vec<u8>> {
        Ok(match self {
            Encoding::Binary => {
                let mut reply = Vec::with_capacity(1024);
                handler(&binary::request(request)?)?.encode_raw(&mut reply);
                reply
            }
            Encoding::Json => {
                let request = json::to_binary::<Request>(request, json::MAX_VALUES)?;
                json::write(&handler(&binary::request(&request)?)?)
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
                let batch = json::to_binary::<Kind::Requests>(batch, json::MAX_BATCH_VALUES)?;
                Ok(json::write(&Kind::Results::decode(&*batch::answer::<Kind>(&batch, handler, stop)?)?))
            }
        }
    }
}
