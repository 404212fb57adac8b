//! What a coach says: a move's reasons, put into a few sentences.

use rummy_core::{Move, TileSet};
use rummy_search::{Decision, Grade, Lesson, Part, Reason, Stance, Topic};

use super::reasons::{Writer, by_suit};
use super::{Language, Values};
use crate::input::moves;
use crate::input::spelled::standard;
use crate::pb;

/// Tiles that are spelled in words can make a summary longer than this. It then says less.
const MOST_CHARACTERS: usize = 240;
const MOST_EXAMPLES: usize = 2;
const MOST_LESSONS: usize = 2;

fn fits(text: &str) -> bool {
    text.chars().filter(|c| !matches!(c, '{' | '}')).count() <= MOST_CHARACTERS
}

/// The first of `drafts` that is short enough, or else the last.
fn fitting(drafts: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut text = String::new();
    for sentences in drafts {
        text = sentences.join(" ");
        if fits(&text) {
            break;
        }
    }
    text
}

impl Writer<'_> {
    /// The advice to `play`.
    pub fn hint(self, play: Move, reasons: &[Reason]) -> String {
        let part = |part| reasons.iter().find(|reason| reason.part == part);
        let bare = self.about("SUMMARY_MOVE", play, &[], &[]);
        let lead = part(Part::Lead).map_or(bare.clone(), |reason| {
            let message = if reason.stance == Stance::Against { "SUMMARY_THOUGH" } else { "SUMMARY_BECAUSE" };
            self.about(message, play, &[], &[("why", &self.reason(reason).message)])
        });
        let last = part(Part::Wait).or(part(Part::Lack));
        let [aside, wait] = [part(Part::Aside), last].map(|reason| reason.map(|reason| self.sentence(reason)));
        let draft = |first: &String, rest: &[&Option<String>]| -> Vec<String> {
            [first].into_iter().chain(rest.iter().copied().flatten()).cloned().collect()
        };
        let waits_for = |topics: &[Topic]| last.is_some_and(|reason| topics.contains(&reason.topic));
        // What the hand lacks can be named with a few of the tiles that follow its colon, and a sequence with none.
        let lacks_sequence = waits_for(&[Topic::NeedsPureSequence, Topic::NeedsSecondSequence]);
        let lack = wait.as_ref().and_then(|text| Some(text.split_once(':')?.0));
        let brief = lack
            .filter(|_| lacks_sequence)
            .map(|lack| self.language.say("SENTENCE", &[], &[("text", lack)]))
            .or(wait.clone());
        let wait = if part(Part::Lack).is_some() { &brief } else { &wait };
        let whole = draft(&lead, &[&aside, wait]).join(" ");
        if fits(&whole) {
            return whole;
        }
        let short = lack.and_then(|lack| self.with_examples(lack, part(Part::Wait)?, part(Part::Aside)));
        let short = short.or(wait.clone());
        // A "though" is never left without its cause, and a mere tile to wait for matters less than any cause.
        let is_though = part(Part::Lead).is_some_and(|reason| reason.stance == Stance::Against);
        let one = if is_though || waits_for(&[Topic::NeedsMeld, Topic::NeedsFinish]) { &aside } else { wait };
        // Beside a rare draw, the main ones matter more than why a loose tile is loose.
        let is_loose = part(Part::Lead).is_some_and(|reason| matches!(reason.topic, Topic::Isolated | Topic::Loose));
        let is_rare = part(Part::Aside).is_some_and(|reason| reason.topic == Topic::KeepsRegrouping);
        let opening = if is_loose && is_rare && waits_for(&[Topic::NeedsFinish]) { &bare } else { &lead };
        fitting([
            draft(&lead, &[&aside, &short]),
            draft(opening, &[&aside, &short]),
            draft(&lead, &[&aside, &brief]),
            draft(&lead, &[one]),
            draft(&bare, &[wait]),
            draft(&bare, &[]),
        ])
    }

    /// What the hand lacks, and some tiles that it can `wait` for as it stands, other than those of the `aside`.
    fn with_examples(self, lack: &str, wait: &Reason, aside: Option<&Reason>) -> Option<String> {
        let needs = wait.needs - aside.map_or(TileSet::EMPTY, |reason| reason.needs);
        let names = by_suit(needs).take(MOST_EXAMPLES).map(|tile| standard(self.position.view.game(), tile));
        let examples = self.either(names.map(|name| self.language.tile(name)));
        let is_plain = match wait.topic {
            Topic::NeedsPureSequence | Topic::NeedsSecondSequence => !wait.has("regroup") && !wait.has("splits"),
            topic => topic == Topic::NeedsFinish && wait.groups.is_empty(),
        };
        (is_plain && !needs.is_empty())
            .then(|| self.language.say("SUMMARY_LOOK_FOR", &[], &[("lack", lack), ("needs", &examples)]))
    }

    /// What was right about the move that was `played`, or what was wrong and the better move.
    pub fn verdict(self, played: Move, decision: &Decision) -> String {
        let grade = [("grade", f64::from(grade_of(decision.grade) as i32))];
        let why = self.reason(&decision.reasons[0]).message;
        let verdict = self.about("REVIEW_BECAUSE", played, &grade, &[("why", &why)]);
        let bare = self.about("REVIEW_MOVE", played, &grade, &[]);
        if decision.lesson.is_none() {
            return fitting([vec![verdict], vec![bare]]);
        }
        let better = self.about("REVIEW_BETTER", decision.best, &[], &[]);
        // Of a draw or a drop, the fault already says what the better move would have done.
        let merit =
            decision.best_reasons.iter().find(|reason| reason.part == Part::Lead && reason.stance == Stance::For);
        let merit = merit.filter(|_| matches!(decision.best, Move::Discard(_))).map_or(better.clone(), |reason| {
            self.about("REVIEW_BETTER_BECAUSE", decision.best, &[], &[("why", &self.reason(reason).message)])
        });
        fitting([vec![verdict.clone(), merit], vec![verdict, better.clone()], vec![bare, better]])
    }

    /// A lesson, with the turn that shows it best.
    pub fn lesson(self, lesson: Lesson, turn: u32, played: Move, best: Move) -> String {
        let name = match lesson {
            Lesson::Declare => "LESSON_DECLARE",
            Lesson::CheckShow => "LESSON_CHECK_SHOW",
            Lesson::KeepJokers => "LESSON_KEEP_JOKERS",
            Lesson::PureFirst => "LESSON_PURE_FIRST",
            Lesson::KeepMelds => "LESSON_KEEP_MELDS",
            Lesson::KeepPairs => "LESSON_KEEP_PAIRS",
            Lesson::ShedPoints => "LESSON_SHED_POINTS",
            Lesson::WatchNext => "LESSON_WATCH_NEXT",
            Lesson::TakeOpen => "LESSON_TAKE_OPEN",
            Lesson::LeaveOpen => "LESSON_LEAVE_OPEN",
            Lesson::Drop => "LESSON_DROP",
            Lesson::PlayOn => "LESSON_PLAY_ON",
            Lesson::Compare => "LESSON_COMPARE",
        };
        let [played, best] = [played, best].map(|made| self.about("MOVE_NAME", made, &[], &[]));
        let names = [("lesson", &*self.language.say(name, &[], &[])), ("played", &played), ("best", &best)];
        self.language.say("REVIEW_LESSON", &[("turn", turn.into())], &names)
    }

    /// A message that names a move.
    fn about(self, message: &str, made: Move, values: Values, names: &[(&'static str, &str)]) -> String {
        let open = self.position.open_tile.filter(|_| made == Move::DrawOpen).map(|open| open.tile);
        let tile = made.thrown().or(open).map_or("", |tile| self.spelling(tile));
        let kind = [("kind", f64::from(moves::kind(made) as i32))];
        self.language.say(
            message,
            &[&kind, values].concat(),
            &[&[("tile", &*self.language.tile(tile))], names].concat(),
        )
    }

    /// A tile keeps its spelling, even at the start.
    fn sentence(self, reason: &Reason) -> String {
        let pb::Reason { mut message, tiles, groups, .. } = self.reason(reason);
        let mut spellings = tiles.iter().chain(groups.iter().flat_map(|group| &group.tiles));
        if !spellings.any(|spelling| message.starts_with(&*self.language.tile(spelling)))
            && let Some(first) = message.chars().next()
        {
            message.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        self.language.say("SENTENCE", &[], &[("text", &message)])
    }
}

/// One mistake of a round.
pub(crate) struct Mistake {
    pub lesson: Lesson,
    pub loss: f64,
    pub text: String,
}

/// The lessons that cost the most, each with its costliest mistake.
pub(crate) fn of_round(language: Language, has_moves: bool, is_cut_short: bool, mut mistakes: Vec<Mistake>) -> String {
    if mistakes.is_empty() {
        let whole = if has_moves { "REVIEW_NO_MISTAKES" } else { "REVIEW_NO_MOVES" };
        return language.say(if is_cut_short { "REVIEW_OUT_OF_TIME" } else { whole }, &[], &[]);
    }
    mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mut lessons: Vec<Mistake> = Vec::new();
    for mistake in mistakes {
        match lessons.iter_mut().find(|known| known.lesson == mistake.lesson) {
            Some(known) => known.loss += mistake.loss,
            None => lessons.push(mistake),
        }
    }
    lessons.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    fitting((1..=MOST_LESSONS).rev().map(|count| lessons.iter().take(count).map(|known| known.text.clone()).collect()))
}

pub(crate) fn grade_of(grade: Grade) -> pb::Grade {
    match grade {
        Grade::Best => pb::Grade::Best,
        Grade::Good => pb::Grade::Good,
        Grade::Inaccuracy => pb::Grade::Inaccuracy,
        Grade::Mistake => pb::Grade::Mistake,
        Grade::Blunder => pb::Grade::Blunder,
    }
}
