/* What the SUNDIALS libraries for Windows expect from Microsoft's compiler and from their Python bindings. */
#ifdef _WIN32
#include <stdint.h>

int _fltused = 1;

/* A function with a buffer on its stack puts this value behind it, and has it checked as it returns.
   The check must leave every register alone, and in particular the one that holds the function's result. */
uintptr_t __security_cookie = 0x2b992ddfa232;

__attribute__((naked)) void __security_check_cookie(void) {
    __asm__("cmpq __security_cookie(%rip), %rcx; jne 1f; ret; 1: ud2");
}

/* An exception that passes through such a function just goes on (ExceptionContinueSearch). */
int __GSHandlerCheck(void) { return 1; }

/* These free the Python callbacks of an object, and ours have none. */
#define NOTHING_TO_FREE(name) \
    void name(void *table) { (void)table; }
NOTHING_TO_FREE(cvode_user_supplied_fn_table_destroy)
NOTHING_TO_FREE(SUNContextFunctionTable_Destroy)
NOTHING_TO_FREE(SUNLoggerFunctionTable_Destroy)
NOTHING_TO_FREE(SUNLinearSolverFunctionTable_Destroy)
NOTHING_TO_FREE(SUNNonlinearSolverFunctionTable_Destroy)
#endif
