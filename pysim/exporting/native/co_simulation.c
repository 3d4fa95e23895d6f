/* Co-simulation: pysim's own loop, which locates events inside each communication step. */
#include <math.h>

#include "wrapper.h"

static const char *cause(const Wrapper *wrapper, Outcome outcome) {
    switch (outcome) {
        case REFUSED: return wrapper->inner.message;
        case STALLED: return "the solver's steps have become too short to make progress.";
        case CHATTERING: return "a part keeps switching so fast that time no longer advances (chattering).";
        case UNSETTLED: return "a part keeps switching without end at one instant.";
        default: return "the solver found no next step.";
    }
}

static fmi2Status conclude(Wrapper *wrapper, Outcome outcome) {
    wrapper->time = loop_time(wrapper->loop);
    wrapper->phase = outcome == REACHED ? RUNNING : outcome == ENDED ? ENDED_BY_MODEL : FAILED;
    if (wrapper->phase != FAILED) return fmi2OK;
    return refuse(wrapper, "The run stopped at t = %.6g s: %s", wrapper->time, cause(wrapper, outcome));
}

static fmi2Status advance(Wrapper *wrapper, double until) {
    Recording nothing = {0};
    const Selection *inputs = wrapper->inputs_changed ? &wrapper->setup.inputs : NULL;
    wrapper->inputs_changed = 0;
    inner_enter(&wrapper->inner);
    Outcome outcome = loop_step(wrapper->loop, until, inputs, wrapper->inputs, &nothing);
    while (outcome == PAUSED) outcome = loop_advance(wrapper->loop, until, &nothing);
    return conclude(wrapper, outcome);
}

fmi2Status co_simulation_start(Wrapper *wrapper) {
    static const Schedule no_tables;
    Settings settings = wrapper->setup.settings;
    settings.tolerance = wrapper->tolerance;
    Outcome outcome = loop_start(wrapper->loop, wrapper->time, &settings, &no_tables);
    if (outcome == REACHED) outcome = loop_read(wrapper->loop, &wrapper->setup.inputs, wrapper->inputs);
    return conclude(wrapper, outcome);
}

fmi2Status co_simulation_refresh(Wrapper *wrapper) {
    return wrapper->inputs_changed ? advance(wrapper, wrapper->time) : fmi2OK;
}

fmi2Status co_simulation_hold(Wrapper *wrapper, int first, int count, fmi2ValueReference reference, double value) {
    for (int place = first; place < first + count; place++) {
        if (wrapper->setup.inputs.references[place] != reference) continue;
        if (!isfinite(value)) return refuse(wrapper, "The input with reference %u must be finite.", reference);
        wrapper->inputs_changed |= wrapper->inputs[place] != value;
        wrapper->inputs[place] = value;
        return fmi2OK;
    }
    return refuse(wrapper, "Reference %u is not an input, so it can be set only before initialisation ends.", reference);
}

fmi2Status fmi2DoStep(fmi2Component component, fmi2Real time, fmi2Real duration, fmi2Boolean never_back) {
    (void)never_back;
    Wrapper *wrapper = component;
    if (wrapper->phase == ENDED_BY_MODEL) return fmi2Discard;
    if (!wrapper->loop || wrapper->phase != RUNNING)
        return refuse(wrapper, "fmi2DoStep needs a co-simulation instance that is initialised and has not failed.");
    if (!(duration >= 0 && isfinite(duration))) return refuse(wrapper, "A step cannot last %g s.", duration);
    /* This allows for a clock that is kept in single precision. */
    if (!(fabs(time - wrapper->time) <= 1e-9 + 1e-6 * fabs(wrapper->time)))
        return refuse(wrapper, "The step starts at %.9g s, but the last one ended at %.9g s.", time, wrapper->time);
    fmi2Status status = advance(wrapper, time + duration);
    return wrapper->phase == ENDED_BY_MODEL ? fmi2Discard : status;
}

fmi2Status fmi2GetRealStatus(fmi2Component component, const fmi2StatusKind kind, fmi2Real *value) {
    if (kind != fmi2LastSuccessfulTime) return fmi2Discard;
    *value = ((Wrapper *)component)->time;
    return fmi2OK;
}

fmi2Status fmi2GetBooleanStatus(fmi2Component component, const fmi2StatusKind kind, fmi2Boolean *value) {
    if (kind != fmi2Terminated) return fmi2Discard;
    *value = ((Wrapper *)component)->phase == ENDED_BY_MODEL;
    return fmi2OK;
}
