#pragma once

// Makes the cells of a table keep its clauses. Where two clauses fight, one may stay broken.

#include "harness/base/random.hpp"
#include "harness/described/schema.hpp"

namespace kaktus::described {

// For a table that was changed: all but `some` and distinct rows. False if it has no room for its values.
bool mend_changed_table(const Item& item, Numbers& known, Field& table);

// For a table that was drawn with no regard to its clauses, but for the counts.
void mend_drawn_table(const Item& item, Numbers& known, Field& table, Random& random);

}  // namespace kaktus::described
