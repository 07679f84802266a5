#include "runner/probe/shape_fit.h"

#include "runner/kernel/rules/buffer_uninitialised.h"
#include "runner/kernel/rules/output_unwritten.h"
#include "runner/kernel/rules/past_buffer.h"
#include "runner/kernel/rules/read_past_tensor.h"
#include "runner/kernel/rules/write_past_tensor.h"
#include "runner/rules/crash.h"
#include "runner/rules/hang.h"

#include <algorithm>

namespace opwright::runner {
namespace {

bool breaksOff(const Diagnostic& finding)
{
    return finding.severity == Severity::Error
        && (finding.rule == rules::crash.name || finding.rule == rules::hang.name);
}

/// A kernel that needs more axes than were guessed divides by an extent of 0, or loops by it.
bool mayComeFromShapes(const Diagnostic& finding)
{
    return breaksOff(finding)
        || (finding.severity == Severity::Error
            && (finding.rule == rules::readPastTensor.name
                || finding.rule == rules::writePastTensor.name
                || finding.rule == rules::outputUnwritten.name));
}

std::size_t tensorCountOf(const Request& request)
{
    return request.inputs.size() + request.outputs.size();
}

std::set<std::size_t> inputsReadInPart(const kernel::Trace& trace)
{
    std::set<std::size_t> inputs;
    std::size_t input = 0;
    for (std::uint32_t index = 0; trace.tiles && index < trace.tensors.size(); ++index) {
        const kernel::Tensor& tensor = trace.tensors[index];
        if (tensor.role != kernel::Tensor::Role::Input)
            continue;
        if (tensor.bytes > 0 && !trace.tiles->pieceFrom(index, tensor.bytes - 1))
            inputs.insert(input);
        ++input;
    }
    return inputs;
}

/// A further input of which the kernel reads more than twice its size has the wrong shape, even if
/// those bytes reach no output.
bool readsFarPastAnInput(const kernel::Trace& trace)
{
    constexpr std::uint64_t allocatorPadding = 64;
    for (std::uint32_t index = 1; trace.tiles && index < trace.tensors.size(); ++index) {
        const kernel::Tensor& tensor = trace.tensors[index];
        if (tensor.role == kernel::Tensor::Role::Input
            && trace.tiles->pieceFrom(index, 2 * tensor.bytes + allocatorPadding))
            return true;
    }
    return false;
}

/// Whether `shape` is still `usual`, or has kept an extent that is a multiple or a part of one
/// which the first input has changed.
bool keptAnExtent(const Shape& shape, const Shape& usual, const Request& request,
                  const Request& start)
{
    const Shape& lead = request.inputs.front().shape;
    const Shape& usualLead = start.inputs.front().shape;
    if (shape == usual || shape.size() != usual.size() || lead.size() != usualLead.size())
        return true;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (usual[axis] <= 1 || shape[axis] != usual[axis]
            || std::ranges::count(lead, shape[axis]) > 0)
            continue;
        for (std::size_t other = 0; other < lead.size(); ++other) {
            const std::int64_t changed = usualLead[other];
            if (lead[other] != changed && changed > 0
                && (changed % usual[axis] == 0 || usual[axis] % changed == 0))
                return true;
        }
    }
    return false;
}

/// With one input there is nothing to guess, and an elementwise operator has one shape.
bool leavesNoChoice(const Request& request)
{
    const auto likeFirst = [&](const Tensor& tensor) {
        return tensor.shape == request.inputs.front().shape;
    };
    return request.inputs.size() <= 1
        || (std::ranges::all_of(request.inputs, likeFirst)
            && std::ranges::all_of(request.outputs, likeFirst));
}

} // namespace

ShapeFit::ShapeFit(Request start, const kernel::Trace& trace, Shapes shapes)
    : m_start(std::move(start))
    , m_shapes(shapes)
    , m_brokeOff(std::ranges::any_of(trace.findings, breaksOff))
{
    auto misfit = std::ranges::find_if(trace.findings, mayComeFromShapes);
    if (misfit == trace.findings.end() && readsFarPastAnInput(trace))
        misfit = std::ranges::find(trace.findings, rules::readPastTensor.name, &Diagnostic::rule);
    m_confirmed = shapes == Shapes::Given || (trace.ran && misfit == trace.findings.end());
    if (!m_confirmed && misfit != trace.findings.end())
        m_misfit = *misfit;
    m_outputsKnown = m_confirmed
        || (shapes != Shapes::Independent
            && std::ranges::all_of(m_start.outputs, &Tensor::infersShape)
            && leavesNoChoice(m_start));
    if (m_start.inputs.size() > 1 && trace.ran)
        m_loose = inputsReadInPart(trace);
    for (std::size_t index = 1; !m_confirmed && index < tensorCountOf(m_start); ++index) {
        if (index < m_start.inputs.size() || !m_outputsKnown)
            m_doubted.insert(index);
    }
}

std::set<std::size_t> ShapeFit::doubtedIn(const Request& request) const
{
    std::set<std::size_t> doubted = m_doubted;
    if (request.inputs.empty() || tensorCountOf(request) != tensorCountOf(m_start)
        || (m_confirmed && request.inputs.front().shape == m_start.inputs.front().shape))
        return doubted;
    doubted.insert(m_loose.begin(), m_loose.end());
    // One that stayed as it was, in whole or in part, may have had to follow.
    for (std::size_t index = 1; index < tensorCountOf(request); ++index) {
        const Tensor& tensor = tensorAt(request, index);
        if (!tensor.infersShape && tensor.shape != request.inputs.front().shape
            && keptAnExtent(tensor.shape, tensorAt(m_start, index).shape, request, m_start))
            doubted.insert(index);
    }
    // So may an output that inference takes from it.
    for (std::size_t output = request.inputs.size(); output < tensorCountOf(request); ++output) {
        const Shape& shape = tensorAt(request, output).shape;
        for (std::size_t input = 1; input < request.inputs.size(); ++input) {
            if (doubted.contains(input) && request.inputs[input].shape == shape
                && shape != request.inputs.front().shape
                && (m_shapes == Shapes::Independent || elementCount(shape) > 1))
                doubted.insert(output);
        }
    }
    return doubted;
}

bool ShapeFit::trusts(const Diagnostic& finding, const std::set<std::size_t>& doubted) const
{
    // A note rests on made-up data.
    if (finding.severity == Severity::Note)
        return false;
    if (takesOutputsOnTrust()
        && (mayComeFromShapes(finding) || finding.rule == rules::readPastTensor.name
            || finding.rule == rules::pastBuffer.name
            || finding.rule == rules::bufferUninitialised.name))
        return false;
    // The host may have taken the length of this read from the input that is in doubt.
    if (m_shapes == Shapes::Independent && finding.rule == rules::readPastTensor.name
        && !doubted.empty() && *doubted.begin() < m_start.inputs.size())
        return false;
    return finding.rule != rules::outputUnwritten.name
        || (m_outputsKnown && doubted.lower_bound(m_start.inputs.size()) == doubted.end());
}

Request withRoom(Request request, const std::set<std::size_t>& tensors)
{
    constexpr std::int64_t timesTheLargest = 4;
    // No more than this for small cases, which must stay small enough for runs with other data.
    std::int64_t largest = std::int64_t{1} << 19U;
    for (std::size_t index = 0; index < tensorCountOf(request); ++index)
        largest = std::max(largest, elementCount(tensorAt(request, index).shape).value_or(0));
    const std::int64_t room = checkedProduct(largest, timesTheLargest).value_or(largest);
    for (const std::size_t index : tensors) {
        Tensor& tensor = tensorAt(request, index);
        tensor.shape = {room};
        tensor.originShape.reset();
        tensor.infersShape = true; // So that an access past even this size is only a note.
    }
    return request;
}

} // namespace opwright::runner
