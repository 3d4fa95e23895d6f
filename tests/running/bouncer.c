/* An FMU that no Modelica tool made: a ball under gravity 2, with a real-valued event indicator.
   It returns fmi2Error from failureTime on, and aborts if it is then used again, as FMI allows. */
#include <fmi2FunctionTypes.h>
#include <stdlib.h>
#include <string.h>

enum { HEIGHT, SPEED, HEIGHT_RATE, SPEED_RATE, FAILURE_TIME, COMPLETED_STEPS, LABEL_LENGTH, REALS };

typedef struct {
    double reals[REALS], time;
    int failed, in_event;
    fmi2CallbackFunctions callbacks;
} Ball;

static fmi2Status evaluate(Ball *ball) {
    if (ball->failed) abort();
    ball->reals[HEIGHT_RATE] = ball->reals[SPEED];
    ball->reals[SPEED_RATE] = -2;
    if (ball->time < ball->reals[FAILURE_TIME]) return fmi2OK;
    ball->failed = 1;
    ball->callbacks.logger(ball->callbacks.componentEnvironment, "ball", fmi2Error, "error", "Sensor %d is lost", 7);
    return fmi2Error;
}

fmi2Status fmi2Reset(Ball *ball) {
    memcpy(ball->reals, (double[REALS]){[HEIGHT] = 1, [FAILURE_TIME] = 1e9}, sizeof ball->reals);
    ball->time = ball->failed = 0;
    return fmi2OK;
}

Ball *fmi2Instantiate(fmi2String name, fmi2Type type, fmi2String guid, fmi2String place,
                      const fmi2CallbackFunctions *callbacks) {
    Ball *ball = calloc(1, sizeof *ball);
    memcpy(&ball->callbacks, callbacks, sizeof *callbacks);
    fmi2Reset(ball);
    return ball;
}

void fmi2FreeInstance(Ball *ball) { free(ball); }

fmi2Status fmi2GetReal(Ball *ball, const fmi2ValueReference *references, size_t count, double *values) {
    fmi2Status status = evaluate(ball);
    for (size_t i = 0; i < count; i++) values[i] = ball->reals[references[i]];
#ifdef IS_BLIND
    /* Only a row of outputs asks for more than the two states. */
    if (count > 2 && IS_BLIND(ball->time)) return fmi2Error;
#endif
    return status;
}

fmi2Status fmi2SetReal(Ball *ball, const fmi2ValueReference *references, size_t count, const double *values) {
    for (size_t i = 0; i < count; i++) ball->reals[references[i]] = values[i];
    return fmi2OK;
}

fmi2Status fmi2NewDiscreteStates(Ball *ball, fmi2EventInfo *info) {
    int bounces = ball->reals[HEIGHT] <= 0 && ball->reals[SPEED] < 0;
    if (bounces) ball->reals[SPEED] *= -0.9;
    *info = (fmi2EventInfo){.valuesOfContinuousStatesChanged = bounces};
    return fmi2OK;
}

fmi2Status fmi2CompletedIntegratorStep(Ball *ball, int never_back, int *event, int *terminate) {
    ball->reals[COMPLETED_STEPS]++;
    return *event = *terminate = 0;
}

static const fmi2ValueReference STATES[] = {HEIGHT, SPEED}, RATES[] = {HEIGHT_RATE, SPEED_RATE};
fmi2Status fmi2SetTime(Ball *ball, double time) { return ball->time = time, fmi2OK; }
fmi2Status fmi2SetContinuousStates(Ball *ball, const double *x) { return fmi2SetReal(ball, STATES, 2, x); }
fmi2Status fmi2GetContinuousStates(Ball *ball, double *x) { return fmi2GetReal(ball, STATES, 2, x); }
fmi2Status fmi2GetDerivatives(Ball *ball, double *rates) { return fmi2GetReal(ball, RATES, 2, rates); }
fmi2Status fmi2GetEventIndicators(Ball *ball, double *z) { return fmi2GetReal(ball, STATES, 1, z); }
fmi2Status fmi2GetNominalsOfContinuousStates(Ball *ball, double *x) { return x[0] = x[1] = 1, fmi2OK; }

fmi2Status fmi2EnterEventMode(Ball *ball) { return ball->in_event = 1, fmi2OK; }
fmi2Status fmi2EnterContinuousTimeMode(Ball *ball) { return ball->in_event = 0, fmi2OK; }

fmi2Status fmi2SetString(Ball *ball, const fmi2ValueReference *references, size_t count, const fmi2String *values) {
    ball->reals[LABEL_LENGTH] = strlen(values[0]);
    return ball->in_event ? fmi2OK : fmi2Error;
}

fmi2Status fmi2GetFMUstate(Ball *ball, Ball **state) { return memcpy(*state = realloc(*state, sizeof *ball), ball, sizeof *ball), fmi2OK; }
fmi2Status fmi2SetFMUstate(Ball *ball, Ball *state) { return memcpy(ball, state, sizeof *ball), fmi2OK; }
fmi2Status fmi2FreeFMUstate(Ball *ball, Ball **state) { return free(*state), *state = NULL, fmi2OK; }

#define NOTHING(name) fmi2Status fmi2##name(void) { return fmi2OK; }
NOTHING(GetTypesPlatform) NOTHING(GetVersion) NOTHING(SetDebugLogging) NOTHING(SetupExperiment)
NOTHING(EnterInitializationMode) NOTHING(ExitInitializationMode) NOTHING(Terminate)
NOTHING(GetInteger) NOTHING(GetBoolean) NOTHING(GetString) NOTHING(SetInteger)
NOTHING(SetBoolean)
NOTHING(SerializedFMUstateSize) NOTHING(SerializeFMUstate) NOTHING(DeSerializeFMUstate)
NOTHING(GetDirectionalDerivative)
