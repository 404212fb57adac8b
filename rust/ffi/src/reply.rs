//! An answer, laid out for C.

use std::ptr::null;

use rummy_api::Refusal;

use crate::answer::Answer;

/// It starts with the fields of the header's `RummySolverReply`.
#[repr(C)]
pub struct Reply {
    data: *const u8,
    size: usize,
    reason: *const u8,
    field: *const u8,
    message: *const u8,
    /// What the pointers point into. C does not see it.
    storage: Vec<u8>,
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Reply {
        match answer {
            Ok(mut storage) => {
                let size = storage.len();
                storage.push(0);
                Reply { data: storage.as_ptr(), size, reason: null(), field: null(), message: null(), storage }
            }
            Err(Refusal { reason, field, message }) => {
                let storage = format!("{reason}\0{field}\0{message}\0").into_bytes();
                let [reason, field, message] =
                    [0, reason.len() + 1, reason.len() + field.len() + 2].map(|start| storage[start..].as_ptr());
                Reply { data: null(), size: 0, reason, field, message, storage }
            }
        }
    }
}
