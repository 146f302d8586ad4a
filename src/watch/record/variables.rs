//! The program's variables, as calls hide them and returns bring them back.

use super::Context;
use crate::timeline::Series;
use crate::watch::roles::Role;
use crate::watch::trace::{ScopeId, Trace};
use crate::watch::values::{ObjectId, Value};
use crate::watch::watched::{Note, Step, Watched, WatchedVariable};

/// What a call has to put back when it returns.
struct Caller {
    scope: ScopeId,
    hidden: Vec<(usize, Value)>,
}

struct Slot {
    scope: ScopeId,
    value: Value,
    /// Grids and queues have places of their own.
    is_listed: bool,
    is_stale: bool,
    is_assigned: bool,
    shown: Value,
}

pub struct Variables {
    slots: Vec<Slot>,
    callers: Vec<Caller>,
}

impl Variables {
    pub fn new(trace: &Trace, roles: &[Role], watched: &mut Watched) -> Self {
        let mut slots = Vec::new();
        for (variable, role) in trace.variables.iter().zip(roles) {
            let scope = variable.scope;
            watched.variables.push(WatchedVariable {
                name: variable.name.clone(),
                scope,
                values: Series::new(),
            });
            slots.push(Slot {
                scope,
                value: Value::NOTHING,
                is_listed: matches!(role, Role::Plain | Role::TooLarge(_)),
                is_stale: false,
                is_assigned: false,
                shown: Value::NOTHING,
            });
        }
        Self { slots, callers: Vec::new() }
    }

    pub fn value(&self, variable: usize) -> Value {
        self.slots[variable].value
    }

    fn set(&mut self, variable: usize, value: Value) {
        let slot = &mut self.slots[variable];
        slot.is_stale |= slot.value != value;
        slot.value = value;
    }

    pub fn assign(&mut self, variable: usize, value: Value) {
        self.slots[variable].is_assigned |= self.value(variable) != value;
        self.set(variable, value);
    }

    /// Notes that an object has changed.
    pub fn touch(&mut self, id: ObjectId) {
        for slot in self.slots.iter_mut().filter(|slot| slot.value.object() == Some(id)) {
            slot.is_stale = true;
            slot.is_assigned = true;
        }
    }

    pub fn call(&mut self, scope: ScopeId, step: &mut Step) {
        let locals = (0..self.slots.len()).filter(|&variable| self.slots[variable].scope == scope);
        let hidden: Vec<_> = locals.map(|variable| (variable, self.value(variable))).collect();
        for &(variable, _) in &hidden {
            self.set(variable, Value::NOTHING);
        }
        self.callers.push(Caller { scope: step.scope, hidden });
        step.scope = scope;
        step.depth = self.callers.len() as u32;
    }

    pub fn go_back(&mut self, step: &mut Step) {
        let Some(Caller { scope, hidden }) = self.callers.pop() else { return };
        for (variable, value) in hidden {
            self.set(variable, value);
        }
        step.scope = scope;
        step.depth = self.callers.len() as u32;
    }

    pub fn end_step(&mut self, context: &mut Context) {
        let now = context.now();
        for (variable, slot) in self.slots.iter_mut().enumerate().filter(|(_, slot)| slot.is_stale) {
            let is_assigned = std::mem::take(&mut slot.is_assigned);
            slot.is_stale = false;
            if !slot.is_listed {
                continue;
            }
            let atoms = &mut context.watched.atoms;
            let preview = slot.value.object().map(|id| context.heap.preview(id, atoms));
            let shown = preview.map_or(slot.value, |preview| atoms.intern(&preview));
            if std::mem::replace(&mut slot.shown, shown) != shown {
                context.watched.variables[variable].values.set(now, shown);
                if is_assigned {
                    context.note(Note::Assigned(variable as u32));
                }
            }
        }
    }
}
