/* Model exchange: the inner model's own functions, with OpenModelica's stale values brought up to date. */
#include "wrapper.h"

fmi2Status model_exchange_refresh(Wrapper *wrapper) {
    if (!wrapper->inner.from_openmodelica) return fmi2OK;
    /* Setting the time again makes the next read evaluate everything. */
    fmi2Status status = wrapper->stale ? FORWARD(wrapper, SetTime, wrapper->time) : fmi2OK;
    wrapper->moved = wrapper->stale = 0;
    return status > fmi2Warning ? status : FORWARD(wrapper, GetReal, NULL, 0, NULL);
}

#define REFRESHED(wrapper, ...) (model_exchange_refresh(wrapper) > fmi2Warning ? fmi2Error : FORWARD(wrapper, __VA_ARGS__))

fmi2Status fmi2EnterEventMode(fmi2Component component) { return REFRESHED((Wrapper *)component, EnterEventMode); }

fmi2Status fmi2NewDiscreteStates(fmi2Component component, fmi2EventInfo *info) {
    Wrapper *wrapper = component;
    const Selection *flags = &wrapper->setup.structure.end_flags;
    /* OpenModelica leaves some fields as it finds them. */
    *info = (fmi2EventInfo){0};
    fmi2Status status = FORWARD(wrapper, NewDiscreteStates, info);
    if (wrapper->inner.from_openmodelica) info->valuesOfContinuousStatesChanged = fmi2True; /* it hides a reinit */
    info->terminateSimulation |= wrapper->inner.terminated;
    for (int i = 0; status <= fmi2Warning && !info->newDiscreteStatesNeeded && i < flags->booleans; i++) {
        fmi2Boolean ends = fmi2False;
        status = FORWARD(wrapper, GetBoolean, flags->references + i, 1, &ends);
        info->terminateSimulation |= ends;
    }
    return status;
}

fmi2Status fmi2EnterContinuousTimeMode(fmi2Component component) {
    return FORWARD((Wrapper *)component, EnterContinuousTimeMode);
}

fmi2Status fmi2CompletedIntegratorStep(fmi2Component component, fmi2Boolean never_back, fmi2Boolean *event,
                                       fmi2Boolean *terminate) {
    return REFRESHED((Wrapper *)component, CompletedIntegratorStep, never_back, event, terminate);
}

fmi2Status fmi2SetTime(fmi2Component component, fmi2Real time) {
    Wrapper *wrapper = component;
    wrapper->moved = 1;
    return FORWARD(wrapper, SetTime, wrapper->time = time);
}

fmi2Status fmi2SetContinuousStates(fmi2Component component, const fmi2Real states[], size_t count) {
    Wrapper *wrapper = component;
    wrapper->moved = 1;
    return FORWARD(wrapper, SetContinuousStates, states, count);
}

fmi2Status fmi2GetDerivatives(fmi2Component component, fmi2Real rates[], size_t count) {
    Wrapper *wrapper = component;
    wrapper->stale |= wrapper->moved;
    return FORWARD(wrapper, GetDerivatives, rates, count);
}

fmi2Status fmi2GetEventIndicators(fmi2Component component, fmi2Real indicators[], size_t count) {
    return REFRESHED((Wrapper *)component, GetEventIndicators, indicators, count);
}

fmi2Status fmi2GetContinuousStates(fmi2Component component, fmi2Real states[], size_t count) {
    return FORWARD((Wrapper *)component, GetContinuousStates, states, count);
}

fmi2Status fmi2GetNominalsOfContinuousStates(fmi2Component component, fmi2Real nominals[], size_t count) {
    Wrapper *wrapper = component;
    const Structure *structure = &wrapper->setup.structure;
    if (!structure->nominals || count != (size_t)structure->states)
        return FORWARD(wrapper, GetNominalsOfContinuousStates, nominals, count);
    for (size_t i = 0; i < count; i++) nominals[i] = structure->nominals[i];
    return fmi2OK;
}
