#pragma once

#include "kernel/trace.h"
#include "runner/child/definition.h"

#include <set>

namespace opwright::runner {

/// What one run of the kernel says of shapes that nobody vouches for.
///
/// A definition does not say how the shapes of its tensors belong together, and many tiling
/// functions do not check. A kernel that stays within its tensors and fills its outputs confirms
/// them. A tensor that is not confirmed gets room to spare, so that no finding rests on its size.
class ShapeFit
{
public:
    enum class Shapes : std::uint8_t {
        Given, ///< The user vouches for them.
        Guessed,
        Independent, ///< Guessed, and the host tiles each input by a shape of its own.
        /// The host tiles by the shape of an output that nothing infers, and constants such as
        /// paddings say what that shape must be. No finding about a size then holds.
        OutputsOnTrust,
    };

    /// `trace` is that of `start`, whose outputs are as inference left them.
    ShapeFit(Request start, const kernel::Trace& trace, Shapes shapes);

    /// Whether the kernel ran to its end and agrees with every shape.
    bool confirmed() const { return m_confirmed; }
    bool takesOutputsOnTrust() const { return m_shapes == Shapes::OutputsOnTrust; }
    /// Whether it crashed or hung.
    bool brokeOff() const { return m_brokeOff; }
    /// The first finding of that run which may come from a wrong guess, unless all is confirmed.
    const std::optional<Diagnostic>& misfit() const { return m_misfit; }

    /// Of `request`, which is the start with other extents: the indices of the tensors whose sizes
    /// may be wrong. Outputs count after the inputs.
    std::set<std::size_t> doubtedIn(const Request& request) const;
    /// Whether `finding` holds in a run in which the `doubted` tensors had room.
    bool trusts(const Diagnostic& finding, const std::set<std::size_t>& doubted) const;

private:
    Request m_start;
    Shapes m_shapes;
    bool m_confirmed = false;
    bool m_brokeOff = false;
    std::optional<Diagnostic> m_misfit;
    /// Inference gives the outputs, and there is no doubt about what it is given.
    bool m_outputsKnown = false;
    std::set<std::size_t> m_doubted;
    /// Those that the kernel does not read to their end, which may thus follow other extents.
    std::set<std::size_t> m_loose;
};

/// For the kernel alone: these tensors far larger than any other.
Request withRoom(Request request, const std::set<std::size_t>& tensors);

} // namespace opwright::runner
