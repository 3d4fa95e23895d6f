/* Linked into every FMU: save and load all that an instance remembers, as one block of bytes.

   OpenModelica's own fmi2GetFMUstate leaves out the previous values, the relations and the sample times,
   so a friction element would come back in the wrong mode. running/native/loop.h declares these functions. */
#include <string.h>

#include "fmi-export/fmu2_model_interface.h"
#include "simulation/solver/delay.h"
#include "simulation/solver/model_help.h"

fmi2EnterInitializationModeTYPE fmi2EnterInitializationMode;
fmi2ExitInitializationModeTYPE fmi2ExitInitializationMode;

typedef struct {
    char *bytes;
    size_t capacity, used;
    int is_loading;
} Block;

static void pass(Block *block, void *values, size_t size) {
    if (block->is_loading && values && size)
        memcpy(values, block->bytes + block->used, size);
    else if (!block->is_loading && size && block->used + size <= block->capacity)
        memcpy(block->bytes + block->used, values, size);
    block->used += size;
}

#define ONE(value) pass(block, &(value), sizeof(value))
#define MANY(values, count) pass(block, values, (count) * sizeof *(values))
/* A text is a pointer into memory that lasts as long as its instance. Another instance keeps its own. */
#define TEXTS(values, count) pass(block, with_texts ? values : NULL, (count) * sizeof *(values))

static void pass_delay(Block *block, RINGBUFFER *history) {
    int length = ringBufferLength(history);
    if (block->is_loading && length) removeLastRingData(history, length);
    ONE(length);
    for (int i = 0; i < length; i++) {
        TIME_AND_VALUE point;
        pass(block, block->is_loading ? &point : getRingData(history, i), sizeof point);
        if (block->is_loading) appendRingData(history, &point);
    }
}

static void pass_all(Block *block, ModelInstance *instance, int with_texts) {
    const MODEL_DATA *model = instance->fmuData->modelData;
    SIMULATION_INFO *info = instance->fmuData->simulationInfo;
    SIMULATION_DATA *now = instance->fmuData->localData[0];
    ONE(instance->eventInfo), ONE(instance->_need_update), ONE(instance->startTime);
    ONE(instance->toleranceDefined), ONE(instance->tolerance), ONE(instance->stopTimeDefined), ONE(instance->stopTime);
    ONE(now->timeValue), ONE(info->startTime), ONE(info->nextSampleEvent);
    ONE(info->initial), ONE(info->discreteCall), ONE(info->needToIterate), ONE(info->solveContinuous);
    ONE(info->noThrowDivZero), ONE(info->noThrowAsserts), ONE(info->needToReThrow);
#define VARIABLES(PASS, kind, Kind) \
    PASS(now->kind##Vars, model->nVariables##Kind), PASS(info->kind##VarsPre, model->nVariables##Kind), \
        PASS(info->kind##Parameter, model->nParameters##Kind)
    VARIABLES(MANY, real, Real), VARIABLES(MANY, integer, Integer), VARIABLES(MANY, boolean, Boolean);
    VARIABLES(TEXTS, string, String);
    MANY(info->nextSampleTimes, model->nSamples), MANY(info->samples, model->nSamples);
    MANY(info->zeroCrossings, model->nZeroCrossings), MANY(info->mathEventsValuePre, model->nMathEvents);
    MANY(info->relations, model->nRelations), MANY(info->relationsPre, model->nRelations);
    MANY(info->storedRelations, model->nRelations);
    for (long i = 0; i < model->nStateSets; i++) {
        STATE_SET_DATA *set = &info->stateSetData[i];
        MANY(set->rowPivot, set->nDummyStates), MANY(set->colPivot, set->nCandidates);
    }
#if OMC_NUM_NONLINEAR_SYSTEMS > 0
    /* Where a system has several solutions, these choose among them. */
    for (long i = 0; i < model->nNonLinearSystems; i++) {
        NONLINEAR_SYSTEM_DATA *system = &info->nonlinearSystemData[i];
        MANY(system->nlsx, system->size), MANY(system->nlsxOld, system->size);
        MANY(system->nlsxExtrapolation, system->size), ONE(system->solved);
    }
#endif
    for (long i = 0; i < model->nDelayExpressions; i++) pass_delay(block, info->delayStructure[i]);
}

size_t pysim_save_state(fmi2Component component, void *bytes, size_t capacity) {
    ModelInstance *instance = component;
    const MODEL_DATA *model = instance->fmuData->modelData;
    if (model->nBaseClocks || model->nSpatialDistributions) return 0;
    Block block = {.bytes = bytes, .capacity = capacity};
    pass(&block, &instance->state, sizeof instance->state);
    pass_all(&block, instance, 1);
    return block.used;
}

static void load(ModelInstance *instance, const void *bytes, int with_texts) {
    Block block = {.bytes = (char *)bytes, .used = sizeof(ModelState), .is_loading = 1};
    pass_all(&block, instance, with_texts);
    overwriteOldSimulationData(instance->fmuData);
}

fmi2Status pysim_load_state(fmi2Component component, const void *bytes, int with_texts) {
    const int before_the_run = model_state_instantiated | model_state_initialization_mode;
    ModelInstance *instance = component;
    ModelState state;
    memcpy(&state, bytes, sizeof state);
    load(instance, bytes, with_texts);
    if (instance->state & before_the_run && state != model_state_instantiated) {
        /* Only initialisation makes the external objects, such as tables. */
        instance->state = model_state_instantiated;
        instance->fmuData->localData[0]->timeValue = instance->startTime;
        instance->_need_update = 1;
        if (fmi2EnterInitializationMode(component) > fmi2Warning) return fmi2Error;
        if (!(state & before_the_run) && fmi2ExitInitializationMode(component) > fmi2Warning) return fmi2Error;
        load(instance, bytes, with_texts);
    }
    if (state == model_state_initialization_mode) instance->_need_update = 1;
    instance->state = state;
    return fmi2OK;
}
