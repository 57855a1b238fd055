//! Passes do run at once, and each step outside an op waits its turn.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Barrier, Mutex};

use super::*;

fn many() -> String {
    program(MANY, &mut fastrand::Rng::with_seed(1))
}

fn run(pass: impl Pass) -> (Result<()>, Ir) {
    let mut ir = parse(&many());
    (on_four_threads(|| Pipeline::new().then(pass).run(&mut ir)), ir)
}

fn marks(ir: &Ir) -> Vec<i64> {
    ir.walk().of::<UnitOp>().filter_map(|unit| unit.attribute("x.mark")?.cast::<i64>()).collect()
}

fn set_mark<'ir>(op: Operation<'ir>, edit: Editor<'ir>, mark: i64) {
    edit.set_attribute(op, "x.mark", IntegerAttr::new(edit.context(), I64, mark));
}

/// Returns once `flag` is set, which another thread must do.
fn wait_for(flag: &AtomicBool) {
    while !flag.load(SeqCst) {
        std::thread::yield_now();
    }
}

#[test]
fn four_ops_are_worked_on_at_once() {
    static MEETING: Barrier = Barrier::new(4);
    unit_pass!(Meet, |unit, edit| {
        // None of this leaves the fence.
        Patterns::canonical().apply(unit, edit, RewriteOptions::default())?;
        set_mark(*unit, edit, unit.ancestors().count() as i64);
        if (50..54).contains(&number_of(unit)) {
            MEETING.wait();
        }
        Ok(())
    });
    let (verdict, ir) = run(Meet);
    assert_eq!((verdict, marks(&ir)), (Ok(()), vec![1; MANY]));
}

#[test]
fn a_late_look_outside_sees_no_work_that_was_done_ahead() {
    static IS_AHEAD: AtomicBool = AtomicBool::new(false);
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    unit_pass!(CountMarks, |unit, edit| {
        RUNS.fetch_add(1, SeqCst);
        set_mark(*unit, edit, -1);
        IS_AHEAD.fetch_or(number_of(unit) == 70, SeqCst);
        if number_of(unit) == 50 {
            wait_for(&IS_AHEAD);
            let all = unit.parent_block().unwrap().ops();
            set_mark(*unit, edit, all.filter(|op| op.attribute("x.mark").is_some()).count() as i64);
        }
        Ok(())
    });
    let (verdict, ir) = run(CountMarks);
    assert_eq!((verdict, RUNS.load(SeqCst)), (Ok(()), MANY));
    assert_eq!(marks(&ir), (0..MANY).map(|at| if at == 50 { 51 } else { -1 }).collect::<Vec<_>>());
}

#[test]
fn an_error_undoes_the_work_that_was_done_ahead() {
    static IS_AHEAD: AtomicBool = AtomicBool::new(false);
    unit_pass!(FailLate, |unit, edit| {
        set_mark(*unit, edit, 0);
        unit.warn("was seen");
        IS_AHEAD.fetch_or(number_of(unit) == 70, SeqCst);
        if number_of(unit) == 50 {
            wait_for(&IS_AHEAD);
            bail!("is refused");
        }
        Ok(())
    });
    let (verdict, ir) = run(FailLate);
    assert!(verdict.is_err());
    assert_eq!((marks(&ir).len(), ir.take_warnings().len(), ir.verify()), (51, 51, Ok(())));
}

#[test]
fn an_op_that_an_earlier_run_edits_is_done_again() {
    static IS_AHEAD: AtomicBool = AtomicBool::new(false);
    unit_pass!(PassOn, |unit, edit| {
        set_mark(*unit, edit, 1 + unit.attribute("x.mark").and_then(|mark| mark.cast::<i64>()).unwrap_or(0));
        IS_AHEAD.fetch_or(number_of(unit) == 70, SeqCst);
        if number_of(unit) == 50 {
            wait_for(&IS_AHEAD);
            set_mark(unit.next_op().unwrap(), edit, 10);
        }
        Ok(())
    });
    let (verdict, ir) = run(PassOn);
    assert_eq!((verdict, &marks(&ir)[49..53]), (Ok(()), &[1, 1, 11, 1][..]));
}

#[test]
fn an_edit_to_an_op_that_is_half_done_is_an_error() {
    static IS_HALF_DONE: AtomicBool = AtomicBool::new(false);
    unit_pass!(Collide, |unit, edit| {
        set_mark(*unit, edit, 1);
        IS_HALF_DONE.fetch_or(number_of(unit) == 51, SeqCst);
        if matches!(number_of(unit), 50 | 51) {
            wait_for(&IS_HALF_DONE);
            set_mark(unit.next_op().unwrap(), edit, 10);
        }
        Ok(())
    });
    let (verdict, ir) = run(Collide);
    assert!(verdict.unwrap_err().message().contains("`#[pass(one_thread)]`"));
    ir.verify().unwrap();
}

#[test]
fn a_count_that_is_kept_in_the_module_is_never_wrong_in_silence() {
    static HAS_READ: AtomicBool = AtomicBool::new(false);
    unit_pass!(Count, |unit, edit| {
        let module = unit.parent_op().unwrap();
        let count = module.attribute("x.mark").and_then(|mark| mark.cast::<i64>()).unwrap_or(0);
        HAS_READ.fetch_or(number_of(unit) == 51, SeqCst);
        if number_of(unit) >= 50 {
            wait_for(&HAS_READ);
            set_mark(module, edit, count + 1);
        }
        Ok(())
    });
    assert!(run(Count).0.unwrap_err().message().contains("`#[pass(one_thread)]`"));
}

#[test]
fn a_pass_can_ask_for_one_thread() {
    static SEEN: Mutex<Vec<(usize, std::thread::ThreadId)>> = Mutex::new(Vec::new());
    unit_pass!(Note one_thread, |unit, _| {
        SEEN.lock().unwrap().push((number_of(unit), std::thread::current().id()));
        Ok(())
    });
    run(Note).0.unwrap();
    let seen = SEEN.lock().unwrap();
    assert_eq!(*seen, (0..MANY).map(|number| (number, seen[0].1)).collect::<Vec<_>>());
}

#[test]
#[should_panic = "unit 50"]
fn a_panic_reaches_the_caller() {
    unit_pass!(Crash, |unit, _| {
        assert!(number_of(unit) != 50, "unit 50");
        Ok(())
    });
    drop(run(Crash));
}
