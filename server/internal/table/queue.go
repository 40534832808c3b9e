package table

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/store"
	"parlor/server/internal/once"
)

// command is something that waits for its turn at a table.
type command struct {
	ctx   context.Context
	apply func(*edit) error
	// gameless is set for a command that can do without the game.
	gameless bool
	err      error
	done     chan struct{}
}

// do runs a command in its turn. What the command did is on disk before anyone
// sees it; if the command or the disk fails, the table stays as it was.
func (t *Table) do(ctx context.Context, apply func(*edit) error) error {
	return t.run(&command{ctx: ctx, apply: apply})
}

// doEvenIfHalted is do for a command that leaves the game alone while Terms.Halted is set.
func (t *Table) doEvenIfHalted(ctx context.Context, apply func(*edit) error) error {
	return t.run(&command{ctx: ctx, apply: apply, gameless: true})
}

func (t *Table) run(c *command) error {
	c.done = make(chan struct{})
	t.mu.Lock()
	t.waiting = append(t.waiting, c)
	t.mu.Unlock()
	select {
	case <-c.done:
	case t.queue <- struct{}{}:
		t.runWaiting()
		<-t.queue
	}
	return c.err
}

// runWaiting runs every command that waits, in order, and stores them as one.
// So thirty who answer at once cost a sync or two, and as few updates. It needs the queue.
func (t *Table) runWaiting() {
	t.mu.Lock()
	batch, before := t.waiting, t.state
	t.waiting = nil
	t.mu.Unlock()

	var edits []*edit
	var changes []store.Change
	latest := before
	for _, c := range batch {
		e := t.newEdit(latest)
		e.staged = edits
		if c.err = t.stage(c, e, latest); c.err != nil {
			continue
		}
		if edits = append(edits, e); !e.change.Empty() {
			changes, latest = append(changes, e.change), e.result()
		}
	}
	failure := t.commit(before, latest, changes)
	if failure == nil && !t.retired {
		for _, e := range edits {
			if e.finished != nil {
				delete(t.jobs, workerOf(e.finished.turn))
			}
		}
		t.schedule()
	}
	for _, c := range batch {
		if failure != nil {
			// Even a refusal may have depended on a change that was not stored.
			c.err = failure
		}
		close(c.done)
	}
}

// stage runs one command, and all that follows from it, on its edit.
func (t *Table) stage(c *command, e *edit, before *state) (err error) {
	e.Terms.Halted = t.isHalted()
	switch {
	case c.ctx.Err() != nil:
		return c.ctx.Err()
	case t.retired, len(e.staged) > 0 && e.staged[len(e.staged)-1].change.Deleted:
		return errNotReady
	case e.Terms.Halted && !c.gameless:
		return ErrHalted
	}
	defer t.haltOnPanic(&err)
	if err := c.apply(e); err != nil {
		return err
	}
	if err := e.checkSeals(); err != nil {
		return err
	}
	e.recordRequest(c.ctx, before)
	if e.Terms.Halted {
		e.finish(before)
		return nil
	}
	if err := e.advance(); err != nil {
		return t.halt(err)
	}
	if err := e.settleProposal(); err != nil {
		return t.halt(err)
	}
	if err := e.checkSave(); err != nil {
		return err
	}
	e.charge(c.ctx, before)
	e.finish(before)
	return nil
}

func (t *Table) commit(before, after *state, changes []store.Change) error {
	if len(changes) == 0 {
		return nil
	}
	if err := t.service.store.Commit(changes...); err != nil {
		t.service.log.Error("cannot store a change", "table", t.id, "error", err)
		return CannotStore(err)
	}
	if !slices.ContainsFunc(changes, func(c store.Change) bool { return !c.Private() }) {
		t.publishDrafts(after, changes)
		return nil
	}
	all := changes[len(changes)-1]
	for _, change := range changes[:len(changes)-1] {
		t.receipts.add(change.Lines, after.after)
		all.Rearranged = all.Rearranged || change.Rearranged
	}
	t.publish(before, after, all)
	return nil
}

// recordRequest has the request behind a command stored with it, so that a repeat is known after a restart.
func (e *edit) recordRequest(ctx context.Context, before *state) {
	if !once.IsAtTable(ctx, e.table.code) {
		return
	}
	outcome := store.Outcome{Table: e.table.code, Room: e.Terms.Room}
	for seat, now := range e.Seats {
		if !now.Vacant() && (seat >= len(before.Seats) || before.Seats[seat].Player != now.Player || before.Seats[seat].Bot != now.Bot) {
			outcome.Seat = engine.Seat(seat)
			break
		}
	}
	e.change.Requests = once.Notes(ctx, outcome)
}
