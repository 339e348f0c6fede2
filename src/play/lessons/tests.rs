//! What the teacher says. The window's tests pass every lesson.

use super::*;
use crate::base::geometry::Vector;
use crate::engine::rules::Action;
use crate::engine::rules::tests::drive;
use crate::play::Command;
use crate::play::tests::give;
use crate::testing::english;

impl Lesson {
    /// What a pupil has to do before the rest is only a matter of driving to the finish.
    pub fn opening(self) -> Vec<Action> {
        let east = drive(1, 0);
        let coast = drive(0, 0);
        match self {
            Self::Crashes => vec![east, east, east, coast],
            Self::Boosts => vec![east, drive(2, 0), drive(-2, 0)],
            Self::Tokens => vec![east, east, east, drive(0, -1), drive(-1, 0), drive(0, 1)],
            Self::Weapons => vec![
                Action::Launch(Vector::new(1, 0)),
                coast,
                Action::Missile(Vector::new(2, 0)),
                coast,
                Action::Missile(Vector::ZERO),
                coast,
                Action::Missile(Vector::ZERO),
            ],
            _ => Vec::new(),
        }
    }
}

fn after(lesson: Lesson, actions: &[Action]) -> (LessonStatus, String) {
    let mut game = lesson.game().unwrap();
    for &action in actions {
        give(&mut game, Command::Play(action));
    }
    let remark = lesson.remark(game.race());
    (remark.status, english(&remark.words))
}

#[test]
fn the_teacher_reacts_to_what_was_done() {
    let east = drive(1, 0);
    let coast = drive(0, 0);
    for (lesson, actions, status, words) in [
        (Lesson::Momentum, vec![east, east], LessonStatus::Going, "Speed 2!"),
        (Lesson::Momentum, vec![east, coast], LessonStatus::Going, "The same speed again: 1"),
        (
            Lesson::Momentum,
            vec![east, east, drive(-1, 0)],
            LessonStatus::Going,
            "braked to speed 1",
        ),
        (Lesson::Braking, vec![east; 4], LessonStatus::Going, "you need 6 more squares"),
        (Lesson::Steering, vec![east; 3], LessonStatus::Failed, "3 damage"),
        (Lesson::Crashes, vec![east; 4], LessonStatus::Going, "That cost 4 damage"),
        (Lesson::Boosts, vec![east; 6], LessonStatus::Failed, "Use a turbo and a super brake"),
        (Lesson::Momentum, vec![drive(-1, 0)], LessonStatus::Going, "away from the finish"),
    ] {
        let (stands, said) = after(lesson, &actions);
        assert!(stands == status && said.contains(words), "{lesson:?}: {stands:?}, {said}");
    }
}
