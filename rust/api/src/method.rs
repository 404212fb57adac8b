//! The service's methods. A new RPC in the protos does not compile until it has a pace and an answer here.

use std::str::FromStr;

use rummy_search::Stop;

use crate::calls::{advice, arrange, check, describe, play, record, review, rules, score, standings};
use crate::refusal::{Cause, Refusal, Result, quote};
use crate::wire::batch::{ArrangeHands, CheckDeclarations};
use crate::wire::{Encoding, Limits};

macro_rules! methods {
    ($($name:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Method { $($name),+ }

        impl Method {
            pub const ALL: &[Method] = &[$(Method::$name),+];

            pub fn name(self) -> &'static str {
                match self { $(Method::$name => stringify!($name)),+ }
            }
        }
    };
}
include!(concat!(env!("OUT_DIR"), "/service.rs"));

pub(crate) fn is_rule_field(number: u32) -> bool {
    number <= LAST_RULE_FIELD
}

/// How long a method takes, which decides where a server runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Microseconds.
    Check,
    /// Up to seconds, and it obeys a `Stop`.
    Search,
    /// As long as up to a thousand checks.
    Batch,
}

impl Method {
    pub fn pace(self) -> Pace {
        use Method::*;
        match self {
            CheckDeclaration | CheckGroups | ArrangeHand | ScoreRound | PlayRound | GetRules | DescribeTiles => {
                Pace::Check
            }
            RefereeRound | FollowRound | ScoreMatch => Pace::Check,
            ReadRecord | WriteRecord => Pace::Batch,
            SuggestDiscard | SuggestDraw | ReviewRound => Pace::Search,
            BatchCheckDeclarations | BatchArrangeHands => Pace::Batch,
        }
    }

    /// The reply, in the same encoding as the request.
    pub fn call(self, encoding: Encoding, request: &[u8], stop: &Stop) -> Result<Vec<u8>> {
        match self {
            Method::CheckDeclaration => encoding.answer(request, check::declaration),
            Method::CheckGroups => encoding.answer(request, check::groups),
            Method::ArrangeHand => encoding.answer(request, arrange::hand),
            Method::SuggestDiscard => encoding.answer(request, |request| advice::discard(request, stop)),
            Method::SuggestDraw => encoding.answer(request, |request| advice::draw(request, stop)),
            Method::ScoreRound => encoding.answer(request, score::round),
            Method::ReviewRound => encoding.answer(request, |request| review::round(request, stop)),
            Method::PlayRound => encoding.answer(request, play::practice),
            Method::RefereeRound => encoding.answer(request, play::referee),
            Method::FollowRound => encoding.answer(request, play::follow),
            Method::ScoreMatch => encoding.answer_within(Limits::MATCH, request, standings::of_match),
            Method::ReadRecord => encoding.answer_within(Limits::FILE, request, record::read),
            Method::WriteRecord => encoding.answer(request, record::write),
            Method::GetRules => encoding.answer(request, rules::get),
            Method::DescribeTiles => encoding.answer(request, describe::tiles),
            Method::BatchCheckDeclarations => {
                encoding.answer_each::<CheckDeclarations>(request, check::declaration, stop)
            }
            Method::BatchArrangeHands => encoding.answer_each::<ArrangeHands>(request, arrange::hand, stop),
        }
    }
}

impl FromStr for Method {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Method> {
        let found = Method::ALL.iter().copied().find(|method| method.name() == name);
        found.ok_or_else(|| Cause::BadOption.at("method", format!("{} is not a method", quote(name))))
    }
}
