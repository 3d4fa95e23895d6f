/* FMI 2.0 requires these functions to exist. The model description says that none is offered. */
#include "wrapper.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define UNSUPPORTED(name, ...)                                                                                \
    fmi2Status name(fmi2Component component, ##__VA_ARGS__) { return refuse(component, #name " is not offered."); }
#define NO_STATUS(name, Type)                                                                                 \
    fmi2Status name(fmi2Component component, const fmi2StatusKind kind, Type *value) { return fmi2Discard; }

UNSUPPORTED(fmi2GetFMUstate, fmi2FMUstate *state)
UNSUPPORTED(fmi2SetFMUstate, fmi2FMUstate state)
UNSUPPORTED(fmi2FreeFMUstate, fmi2FMUstate *state)
UNSUPPORTED(fmi2SerializedFMUstateSize, fmi2FMUstate state, size_t *size)
UNSUPPORTED(fmi2SerializeFMUstate, fmi2FMUstate state, fmi2Byte bytes[], size_t size)
UNSUPPORTED(fmi2DeSerializeFMUstate, const fmi2Byte bytes[], size_t size, fmi2FMUstate *state)
UNSUPPORTED(fmi2GetDirectionalDerivative, const fmi2ValueReference unknowns[], size_t unknown_count,
            const fmi2ValueReference knowns[], size_t known_count, const fmi2Real seed[], fmi2Real result[])
UNSUPPORTED(fmi2SetRealInputDerivatives, const fmi2ValueReference references[], size_t count,
            const fmi2Integer orders[], const fmi2Real values[])
UNSUPPORTED(fmi2GetRealOutputDerivatives, const fmi2ValueReference references[], size_t count,
            const fmi2Integer orders[], fmi2Real values[])
UNSUPPORTED(fmi2CancelStep)
NO_STATUS(fmi2GetStatus, fmi2Status)
NO_STATUS(fmi2GetIntegerStatus, fmi2Integer)
NO_STATUS(fmi2GetStringStatus, fmi2String)
