#pragma once

#include "harness.h"

namespace standin {

/// Gives the outputs that ask for it their shapes and dtypes, by the operator's own functions.
class Inference
{
public:
    /// False, with the reason in the log, where the operator refuses the case.
    bool run(const Implementation& implementation, Node& node);
    /// For the outcome of the last case: every output, or nothing where none was inferred.
    std::string_view outputs() const { return m_writer.bytes(); }

private:
    bool inferDtypes(const Implementation& implementation, Node& node);
    bool inferShapes(const Implementation& implementation, Node& node);

    std::vector<gert::Shape> m_shapes;
    std::vector<ge::DataType> m_dtypes;
    wire::Writer m_writer;
};

} // namespace standin
