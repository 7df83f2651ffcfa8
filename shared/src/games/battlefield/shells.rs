use super::{
    event::Event,
    field::{Battlefield, Shell},
    geometry::{Area, Point},
    tank::TankId,
};
use crate::{
    grid::{Cell, Direction},
    map::Tile,
    playtest::Cause,
    units::{Length, Speed, Ticks},
};

pub(super) const RADIUS: Length = Length::from_pixels(4);

/// Shells fly in hops shorter than themselves, so that two coming head-on cannot skip each other.
const LONGEST_HOP: Length = Length::from_pixels(7);

/// With so many in flight, the enemies hold their fire.
const MOST_SHELLS: usize = 8000;

#[derive(Clone, Copy)]
enum Target {
    Edge,
    Wall(Cell),
    Tank(TankId),
}

impl Shell {
    fn area(&self) -> Area {
        Area::around(self.centre, RADIUS)
    }
}

impl Battlefield {
    pub(crate) fn is_loaded(&self, id: TankId) -> bool {
        self[id].loaded_at <= self.time() && self.has_room_for_shell(id)
    }

    /// Slow shells from quick guns would otherwise pile up without end. At the usual speeds, no tank
    /// has as many in flight as the field is long in cells.
    fn has_room_for_shell(&self, id: TankId) -> bool {
        let (tank, size) = (&self[id], self.map.size());
        tank.shells_in_flight < size.width.max(size.height) as u32
            && (self.shells.len() < MOST_SHELLS || !tank.kind.is_enemy())
    }

    pub(crate) fn fire(&mut self, id: TankId, reload: Ticks) {
        let shell = self.shell_in_gun(id);
        self[id].shots += 1;
        self[id].shells_in_flight += 1;
        let is_quickened = self[id].has_quick_gun && !self[id].kind.is_enemy();
        let reload = if is_quickened { Ticks(self.perks.gun_reload.of(reload.0)) } else { reload };
        self[id].loaded_at = self.time() + reload;
        self.shells.push(shell);
        self.events.push(Event::Fired {
            by: shell.fired_by,
            direction: shell.direction,
            at: shell.centre,
        });
    }

    /// Whether `target` is straight ahead of a tank's gun, with no wall between them.
    #[inline]
    pub(crate) fn sees(&self, id: TankId, target: TankId) -> bool {
        let across = if self[id].facing.is_vertical() { Direction::Right } else { Direction::Down };
        let aside = (self[target].corner - self[id].corner).along(across).abs();
        // Most tanks are nowhere near each other's lane, on this side of the field or over its edge.
        let is_near_lane =
            aside < Length::CELL || aside > self.extent().along(across) - Length::CELL;
        is_near_lane && self.has_clear_shot(id, target)
    }

    fn extent(&self) -> Point {
        Point::corner_of(Cell::new(self.map.size().width, self.map.size().height))
    }

    fn has_clear_shot(&self, id: TankId, target: TankId) -> bool {
        let (shell, whole_field) = (self.shell_in_gun(id), self.extent());
        let line_of_fire = shell.area().swept(shell.direction, whole_field.x + whole_field.y);
        // A tank that reaches across an edge also shows on the opposite side.
        let shifts = [
            Point::default(),
            Point { y: Length::ZERO, ..whole_field },
            Point { x: Length::ZERO, ..whole_field },
            whole_field,
        ];
        let squares = shifts.map(|shift| Area::tile(self[target].corner - shift));
        squares.into_iter().filter(|square| square.overlaps(line_of_fire)).any(|square| {
            let gap = shell.area().gap_to(square, shell.direction);
            let mut between = shell.area().swept(shell.direction, gap).cells();
            let field = Area { min: Point::default(), max: whole_field };
            square.overlaps(field)
                && between.all(|cell| self.map.get(cell).is_some_and(|tile| !tile.stops_shells()))
        })
    }

    /// Whether a player who is not hidden is straight ahead of a tank's gun.
    pub(crate) fn sees_a_player(&self, id: TankId) -> bool {
        (0..)
            .zip(self.players())
            .any(|(number, player)| self.sees(id, TankId(number)) && self.is_exposed(player))
    }

    /// Whether a tank has all but driven into concrete that its gun would hit.
    pub(crate) fn faces_concrete(&self, id: TankId) -> bool {
        let ahead = self[id].centre().moved(self[id].facing, Length::HALF_CELL + RADIUS);
        self.map.get(ahead.cell()) == Some(Tile::Concrete)
    }

    /// Moves every shell for one step.
    pub(crate) fn fly_shells(&mut self, speed: Speed) {
        self.fly_those(speed.per_tick(), |_| true);
        if self.shells.iter().any(|shell| shell.is_quick) {
            let further = self.shell_speed(true, speed).per_tick() - speed.per_tick();
            self.fly_those(further, |shell| shell.is_quick);
        }
    }

    /// Of a shell that `is_quick` or not, where others have the `usual` speed.
    pub fn shell_speed(&self, is_quick: bool, usual: Speed) -> Speed {
        if is_quick { usual.share(self.perks.gun_shell_speed) } else { usual }
    }

    fn fly_those(&mut self, mut left: Length, flies: impl Fn(&Shell) -> bool) {
        let mut shells = std::mem::take(&mut self.shells);
        while left > Length::ZERO {
            let hop = left.min(LONGEST_HOP);
            shells.retain_mut(|shell| !flies(shell) || self.fly(shell, hop));
            self.cancel_opposing(&mut shells);
            left = left - hop;
        }
        self.shells = shells;
    }

    /// A shell starts inside its tank, so that it meets whatever touches the muzzle.
    fn shell_in_gun(&self, id: TankId) -> Shell {
        let tank = &self[id];
        let centre = tank.centre().moved(tank.facing, Length::HALF_CELL - RADIUS);
        Shell {
            centre: self.wrap(centre),
            direction: tank.facing,
            fired_by: tank.kind,
            is_quick: tank.has_quick_gun,
            owner: id,
            fired_at: self.time(),
        }
    }

    /// Returns whether the shell flies on.
    fn fly(&mut self, shell: &mut Shell, distance: Length) -> bool {
        let Some((gap, target)) = self.first_in_the_way(shell, distance) else {
            shell.centre = shell.centre.moved(shell.direction, distance);
            return true;
        };
        match target {
            Target::Wall(cell) if self.map[cell] == Tile::Concrete => {
                self.map[cell] = Tile::Ground;
                self.events.push(Event::WallDestroyed { cell });
            }
            Target::Wall(cell) if !shell.fired_by.is_enemy() && self.throw_switch(cell) => {}
            Target::Tank(id) if self.can_harm(shell, id) => {
                if shell.fired_by.is_enemy() {
                    self.causes.push(Cause::Shell(self[shell.owner].culprit()));
                }
                self.hit(id);
            }
            _ => self.events.push(Event::ShellStopped {
                at: shell.centre.moved(shell.direction, gap.max(Length::ZERO) + RADIUS),
            }),
        }
        self[shell.owner].shells_in_flight -= 1;
        false
    }

    fn first_in_the_way(&self, shell: &Shell, distance: Length) -> Option<(Length, Target)> {
        let path = shell.area().swept(shell.direction, distance);
        let mut first: Option<((Length, Length), Target)> = None;
        let mut consider = |square: Area, target| {
            // Of two things side by side, the one nearer the shell's centre line takes the hit.
            let aside = (square.centre() - shell.centre).along(shell.direction.turned(1)).abs();
            let rank = (shell.area().gap_to(square, shell.direction), aside);
            if first.is_none_or(|(best, _)| rank < best) {
                first = Some((rank, target));
            }
        };
        self.for_tanks_in(path, |id, square| {
            if id != shell.owner {
                consider(square, Target::Tank(id));
            }
        });
        path.cells().for_each(|cell| {
            let square = Area::tile(Point::corner_of(cell));
            match self.map.get(cell) {
                None => consider(square, Target::Edge),
                Some(tile) if tile.stops_shells() => consider(square, Target::Wall(cell)),
                Some(_) => {}
            }
        });
        first.map(|((gap, _), target)| (gap, target))
    }

    fn can_harm(&self, shell: &Shell, id: TankId) -> bool {
        shell.fired_by.opposes(self[id].kind) && !self[id].is_shielded(self.time())
    }

    pub(super) fn hit(&mut self, id: TankId) {
        let (now, at) = (self.time(), self.wrap(self[id].centre()));
        let tank = &mut self[id];
        let kind = tank.kind;
        tank.lives -= 1;
        tank.hits_taken += 1;
        tank.shielded_until = now + tank.shield_after_hit;
        if tank.is_alive() {
            self.events.push(Event::TankHit { kind, at });
        } else {
            self.clear_away(id);
            self.events.push(Event::TankDestroyed { kind, at });
            self.follow_up_wreck(id);
        }
    }

    fn cancel_opposing(&mut self, shells: &mut Vec<Shell>) {
        // Searching from the players' few shells keeps this linear in the enemies' many.
        while let Some((ours, theirs)) = (shells.iter().enumerate())
            .filter(|(_, shell)| !shell.fired_by.is_enemy())
            .find_map(|(ours, shell)| {
                let meets = |other: &Shell| {
                    other.fired_by.is_enemy() && other.area().overlaps(shell.area())
                };
                Some((ours, shells.iter().position(meets)?))
            })
        {
            self.events.push(Event::ShellsCancelled { at: shells[ours].centre });
            for nth in [ours.max(theirs), ours.min(theirs)] {
                self[shells.remove(nth).owner].shells_in_flight -= 1;
            }
        }
    }
}
