#pragma once

#include "layout/struct.h"

namespace opwright::layout {

/// A line of a struct's table: a field at any depth, or a stretch of padding.
struct Row
{
    /// Null for padding. Valid as long as the struct is.
    const Field* field = nullptr;
    /// The field's name after those of the fields around it, as in "cube.M".
    std::string path;
    /// Its offset counts from the start of the outermost struct.
    Extent extent;
    int depth = 0;
    /// The index of the row that it is nested in, or -1.
    int parent = -1;
};

/// Each nested struct's row is followed by those of its fields; in an array of structs, these
/// are the first element's.
std::vector<Row> rowsOf(const Struct& target, Rule rule);

/// The rows with the columns `offset,size,type,name` and, if there is a bit-field,
/// `bitOffset,bitWidth`.
std::string tableCsv(const Struct& target, Rule rule);

} // namespace opwright::layout
