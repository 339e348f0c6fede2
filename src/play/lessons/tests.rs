use super::*;
use crate::base::geometry::Vector;
use crate::engine::rules::tests::drive;
use crate::engine::rules::{Action, Race};
use crate::testing::english;

impl Lesson {
    /// What a pupil has to do before the rest is only a matter of driving to the finish.
    pub fn opening(self) -> Vec<Action> {
        let (east, coast) = (drive(1, 0), drive(0, 0));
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
    let mut race = Race::new(lesson.lineup().unwrap());
    for &action in actions {
        race.play(action).unwrap();
    }
    let remark = lesson.remark(&race);
    (remark.status, english(&remark.words))
}

#[test]
fn the_teacher_reacts_to_what_was_done() {
    let (east, coast) = (drive(1, 0), drive(0, 0));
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
