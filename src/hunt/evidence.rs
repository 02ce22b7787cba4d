//! Every run so far, and which mistakes would have given the very same answers.
//!
//! One answer that differs from a model's rules that model out for good.

use super::Outcome;
use super::model::Model;
use super::scene::Scene;

pub struct Run {
    pub scene: Scene,
    pub outcome: Outcome,
    pub failed: bool,
}

#[derive(Default)]
pub struct Evidence {
    pub runs: Vec<Run>,
    /// The models that agree with every run. Until one fails, there is nothing to explain.
    pub models: Vec<Model>,
    has_failure: bool,
}

impl Evidence {
    pub fn add(&mut self, run: Run) {
        if run.failed && !self.has_failure {
            self.has_failure = true;
            self.models = Model::all();
        }
        rule_out(&mut self.models, &run);
        self.runs.push(run);
    }

    /// Holds the models against the runs before the first failure too. Call it when few are left.
    pub fn review(&mut self) {
        for run in self.runs.iter().take_while(|run| !run.failed) {
            rule_out(&mut self.models, run);
        }
    }

    /// Starts afresh after time-outs that were not the solution's fault.
    pub fn forgive_timeouts(&mut self) {
        self.runs.iter_mut().for_each(|run| run.failed &= run.outcome != Outcome::Timeout);
        self.has_failure = false;
    }

    pub fn has_tried(&self, scene: &Scene) -> bool {
        self.runs.iter().any(|run| run.scene == *scene)
    }

    /// False when the models have predicted every answer so far, and all expect a right one here.
    pub fn may_fail(&self, scene: &Scene) -> bool {
        let (puzzle, expected) = (scene.puzzle(), scene.answer());
        self.models.is_empty() || self.models.iter().any(|model| model.answer(&puzzle) != expected)
    }

    /// The different puzzles that failed, or that passed.
    pub fn scenes(&self, failed: bool) -> Vec<&Scene> {
        let mut scenes = Vec::new();
        for run in &self.runs {
            let passed = !run.failed && matches!(run.outcome, Outcome::Answer(_));
            if (if failed { run.failed } else { passed }) && !scenes.contains(&&run.scene) {
                scenes.push(&run.scene);
            }
        }
        scenes
    }

    /// The ids of the mistakes that still have a model.
    pub fn suspects(&self) -> Vec<&'static str> {
        let mut ids: Vec<_> = self.models.iter().map(|model| model.mistake().id()).collect();
        ids.dedup();
        ids
    }
}

fn rule_out(models: &mut Vec<Model>, run: &Run) {
    match run.outcome {
        Outcome::Answer(got) if !models.is_empty() => {
            let puzzle = run.scene.puzzle();
            models.retain(|model| model.answer(&puzzle) == got);
        }
        _ if run.failed => models.clear(),
        _ => {}
    }
}
