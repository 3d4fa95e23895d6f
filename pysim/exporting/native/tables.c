#include "tables.h"

#include <string.h>

#include "operating_system.h"

int tables_supply(Tables *tables, void *library) {
    if (!tables->block_count) return 0;
    void (*supply)(const Block *, int) = library_symbol(library, "drivetrain_supply_tables");
    if (!supply) return 1;
    memcpy(tables->cells, tables->start_cells, tables->cell_count * sizeof *tables->cells);
    supply(tables->blocks, tables->block_count);
    return 0;
}

static double *element_in(const Tables *tables, const Column *column, fmi2ValueReference reference) {
    const fmi2ValueReference row = reference - column->first;
    return row < (fmi2ValueReference)column->rows ? tables->cells + column->offset + row : NULL;
}

const double *tables_element(const Tables *tables, fmi2ValueReference reference) {
    const double *found = NULL;
    for (int i = 0; !found && i < tables->column_count; i++) found = element_in(tables, tables->columns + i, reference);
    return found;
}

int tables_have_any(const Tables *tables, const fmi2ValueReference references[], size_t count) {
    for (size_t i = 0; tables->column_count && i < count; i++)
        if (tables_element(tables, references[i])) return 1;
    return 0;
}

/* Several blocks may read one column, and each has its own copy. */
void tables_set(Tables *tables, fmi2ValueReference reference, double value) {
    for (int i = 0; i < tables->column_count; i++) {
        double *element = element_in(tables, tables->columns + i, reference);
        if (element) *element = value;
    }
}
