#pragma once

#include "runner/child/definition.h"

namespace opwright::runner {

/// For each input of `request`, the index of its port; past the ports for one that has none.
std::vector<std::size_t> portsOfInputs(const Request& request, const Definition& definition);

/// `request` in each combination of dtypes and formats that the definition lists, each once. None
/// for a definition that lists no dtype.
std::vector<Request> inEveryCombination(const Request& request, const Definition& definition);

/// Takes the shapes of `request` as origin shapes, and stores each tensor as its format does: with
/// four axes for NCHW, in blocks for FRACTAL_NZ, and so on. A tensor with an origin shape stays.
Request withStorageShapes(Request request);
/// The way back, where `withStorageShapes` can make the storage again.
Request withOriginShapes(Request request);

/// With the shapes that inference gave in `plan`, if it ran. Its outputs go on following the
/// inputs.
Request withInferredShapes(Request request, const Plan& plan);
/// With outputs that keep the shapes which they now have.
Request withFixedOutputs(Request request);

} // namespace opwright::runner
