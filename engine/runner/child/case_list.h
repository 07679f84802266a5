#pragma once

#include "runner/child/definition.h"
#include "standin/protocol/wire.h"

namespace opwright::runner {

namespace wire = standin::wire;

/// The request's `irInstances`; without them one each, and the surplus for the first dynamic port.
std::vector<std::uint32_t> tensorsPerInput(const Request& request, const std::vector<Port>& ports);

/// Cases in the form that the harness reads.
class CaseList
{
public:
    explicit CaseList(Purpose purpose = Purpose::Tiling)
        : m_purpose(purpose)
    {
    }

    /// `definition` supplies the attributes that a request leaves out, and tells which tensors
    /// belong to a dynamic input.
    Result<> add(const Request& request, const Definition& definition);
    /// Cheaper, for a request in which nothing but shapes has changed since the last one.
    Result<> addReshaped(const Request& request);

    /// Makes room for `count` cases like those so far.
    void reserve(std::size_t count) { m_all.reserve(bytes().size() / m_size * count); }

    std::size_t size() const { return m_size; }
    std::string_view bytes() const { return m_all.bytes(); }

private:
    Result<> settleOutputs(const Request& request, const Definition& definition);
    Result<> addTensors(const Request& request, std::string_view setting);

    Purpose m_purpose;
    /// For each output of the last case, what it is unless inference says otherwise.
    std::vector<Dtype> m_outputDtypes;
    wire::Writer m_all;
    wire::Writer m_part;
    std::string m_setting;
    std::size_t m_size = 0;
};

} // namespace opwright::runner
