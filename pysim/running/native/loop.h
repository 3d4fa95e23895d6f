/* The simulation loop for an FMI 2.0 model-exchange instance. solver.py mirrors these types. */
#ifndef LOOP_H
#define LOOP_H

#include <fmi2FunctionTypes.h>

#ifdef _WIN32
#define EXPORTED
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

#define LOOP_FUNCTIONS(X)                                                                                 \
    X(SetTime) X(SetContinuousStates) X(GetContinuousStates) X(GetNominalsOfContinuousStates)             \
    X(GetDerivatives) X(GetEventIndicators) X(CompletedIntegratorStep) X(EnterEventMode)                  \
    X(NewDiscreteStates) X(EnterContinuousTimeMode) X(GetReal) X(GetInteger) X(GetBoolean) X(SetReal)     \
    X(SetInteger) X(SetBoolean)

enum { EVENT_ITERATIONS = 200 };

/* The same numbers as Outcome in ../solver.py. */
typedef enum {
    REACHED,
    ENDED,      /* the model ended the run */
    PAUSED,     /* a slice of wall time is over; call again */
    FULL,       /* no room for another event; make room and call again */
    REFUSED,    /* the FMU returned an error */
    DIVERGED,   /* CVODE gave up */
    STALLED,    /* too many steps in the progress window */
    CHATTERING, /* too many events in the progress window */
    UNSETTLED,  /* one event's iteration did not end */
    REJECTED    /* the FMU refused new inputs, and all is as it was before them */
} Outcome;

/* Reals first, then integers, then Booleans. */
typedef struct {
    int reals, integers, booleans;
    const fmi2ValueReference *references;
} Selection;

static inline int selection_size(const Selection *selection) {
    return selection->reals + selection->integers + selection->booleans;
}

typedef struct {
    int states, indicators;
    /* pattern[row * states + column]: may this derivative depend on this state? */
    const unsigned char *pattern;
    /* The size of each state, or null to ask the instance. */
    const double *nominals;
    /* Its indicators are right only after a variable has been read, and it survives fmi2Error. */
    int from_openmodelica;
    int needs_completed_step;
    Selection end_flags;
    const int *terminated; /* set from outside when the model calls terminate() */
} Structure;

/* From starts[k] on, input i is values[k][i] + slopes[k][i] * (time - starts[k]). */
typedef struct {
    Selection inputs;
    int continuous; /* how many of the first inputs may change between events */
    int segments;
    const double *starts, *values, *slopes;
    const unsigned char *jumps;
} Schedule;

typedef struct {
    double tolerance, step_limit, horizon, window;
    int window_steps, window_events;
} Settings;

typedef struct {
    Selection variables;
    int columns;
    const int *sources; /* for each column, its place among the variables */
    long rows, row;
    const double *times;
    double *values;
    long event_capacity, event_rows; /* a capacity of zero records no events */
    double *event_times, *event_values;
} Recording;

/* pysim_save_state and pysim_load_state, of the FMUs that pysim compiles. Saving returns the size that it needs,
   and is complete only if that fits; zero means that this model cannot be saved. Texts can be
   loaded only into the instance that saved them. */
typedef size_t SaveState(fmi2Component component, void *bytes, size_t capacity);
typedef fmi2Status LoadState(fmi2Component component, const void *bytes, int with_texts);

typedef struct Loop Loop;

/* library is the handle of a loaded binary. Everything passed by pointer must outlive its use. */
EXPORTED Loop *loop_new(void *library, fmi2Component component, const Structure *structure);
EXPORTED void loop_free(Loop *loop);
/* Begin a run. The instance has just left initialisation mode. */
EXPORTED Outcome loop_start(Loop *loop, double time, const Settings *settings, const Schedule *schedule);
EXPORTED Outcome loop_advance(Loop *loop, double until, Recording *recording);
/* Change the inputs, unless null, as an event; advance; and put the values there in the first row. */
EXPORTED Outcome loop_step(Loop *loop, double until, const Selection *inputs, const double *values,
                           Recording *recording);
/* Have `set` called whenever loop_step changes the inputs. It returns non-zero on failure. */
EXPORTED void loop_set_other_inputs(Loop *loop, int (*set)(void *), void *data);
EXPORTED Outcome loop_read(Loop *loop, const Selection *variables, double *values);
/* The loop's own part of a saved state. Restore the instance first. */
EXPORTED size_t loop_state_size(const Loop *loop);
EXPORTED void loop_save(const Loop *loop, void *bytes);
EXPORTED Outcome loop_restore(Loop *loop, const void *bytes);
EXPORTED double loop_time(const Loop *loop);
/* The state that limited the last step, or -1. */
EXPORTED int loop_worst_state(Loop *loop);

#endif
