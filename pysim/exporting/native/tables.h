/* The tables that an exported FMU hands to its model as data. ../tables.py lays them out. */
#ifndef TABLES_H
#define TABLES_H

#include <fmi2TypesPlatform.h>
#include <stddef.h>

/* As DrivetrainRows in the library's drivetrain_tables.h. */
typedef struct {
    const char *name;
    const double *cells;
    int rows;
} Block;

/* One place of a column among the cells. Its elements have the value references from `first` on. */
typedef struct {
    fmi2ValueReference first;
    int rows, offset;
} Column;

typedef struct {
    int cell_count, block_count, column_count;
    const double *start_cells;
    double *cells;
    Block *blocks;
    Column *columns;
} Tables;

/* Put the start values back, and hand the tables to the model. Returns non-zero if it cannot take them. */
int tables_supply(Tables *tables, void *library);
/* Return the element that has this reference, or NULL if it is one of the model's own variables. */
const double *tables_element(const Tables *tables, fmi2ValueReference reference);
int tables_have_any(const Tables *tables, const fmi2ValueReference references[], size_t count);
void tables_set(Tables *tables, fmi2ValueReference reference, double value);

#endif
