#include "region.h"

#include "mapping.h"
#include "numbers.h"

#include <fcntl.h>
#include <unistd.h>

namespace standin::device {
namespace {

constexpr int64_t guardBytes = int64_t{1} << 30;
/// A multiple of every page size.
constexpr int64_t pageBytes = 65536;

/// Mixed values are in no order that a kernel could rely on. They repeat, after 1,021.
void fill(Filling filling, Element element, uint8_t* data, int64_t bytes)
{
    constexpr int64_t period = 1021;
    if (element.kind == Element::Kind::Opaque || element.bits < 8)
        element = {Element::Kind::Unsigned, 8};
    uint32_t state = 0x9E3779B9U;
    for (int64_t index = 0; index < std::min(period, bytes / element.bytes()); ++index) {
        const bool high = state >> 31U != 0;
        const double mixed = element.isReal() ? (high ? 2 : 0.5) : (high ? 1 : 0);
        const double large = element.isReal() ? 1 : element.bits < 32 ? 127 : 1 << 24;
        storeNumber(element, data, index,
                    filling == Filling::Ones        ? 1
                        : filling == Filling::Large ? large
                                                    : mixed);
        state = state * 1664525U + 1013904223U;
    }
    for (int64_t done = period * element.bytes(); done < bytes; done *= 2)
        std::memcpy(data + done, data, std::min(done, bytes - done));
}

} // namespace

uint8_t* mapFile(const std::string& path, int64_t bytes, uint8_t* address)
{
    const int file = open(path.c_str(), O_RDONLY);
    void* mapped = mmap(address, bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | (address != nullptr ? MAP_FIXED : 0), file, 0);
    close(file);
    if (mapped == MAP_FAILED)
        throw std::bad_alloc();
    return static_cast<uint8_t*>(mapped);
}

Region::Region(const RegionSpec& spec, const Job::Facts& job)
    : m_spec(&spec)
    , m_paddedBytes(roundedUp(bytes(), blockBytes) + (job.architecture == 3510 ? 0 : blockBytes))
    , m_holdsValues(job.computesValues || !spec.content.empty() || !spec.file.empty()
                    || spec.facts.role == Role::Tiling)
{
    m_mappedBytes = roundedUp(spec.facts.fileOffset + m_paddedBytes + 1, pageBytes);
    m_mapping = reserve(m_mappedBytes + 2 * guardBytes, PROT_NONE) + guardBytes;
    m_data = m_mapping + spec.facts.fileOffset;
    if (!m_holdsValues)
        return;
    mprotect(m_mapping, m_mappedBytes, PROT_READ | PROT_WRITE);
    if (spec.facts.role != Role::Workspace && bytes() > pageBytes)
        madvise(m_mapping, m_mappedBytes, MADV_HUGEPAGE);
    spec.content.copy(reinterpret_cast<char*>(m_data), bytes());
    if (!spec.file.empty() && bytes() > 0)
        mapFile(spec.file, spec.facts.fileOffset + bytes(), m_mapping);
    if (job.filling != Filling::Zeros && spec.facts.isMadeUp)
        fill(job.filling, spec.facts.element, m_data, bytes());
}

bool Region::isNear(const void* address) const
{
    return address >= m_mapping - guardBytes && address < m_mapping + m_mappedBytes + guardBytes;
}

bool Region::openFor(int64_t begin, int64_t end, bool reads)
{
    // g++ does not report a write that follows a read through the same pointer.
    m_mayHideWrites |= reads && m_spec->facts.role == Role::Output;
    m_isOpen = m_isOpen || m_holdsValues
        || (bytes() <= maxValueBytes
            && mprotect(m_mapping, m_mappedBytes, PROT_READ | PROT_WRITE) == 0);
    return m_isOpen && begin >= 0 && end <= m_mapping + m_mappedBytes - m_data;
}

bool Region::admit(const void* address)
{
    if (m_holdsValues || m_faults > 1 || address < m_mapping
        || address >= m_mapping + m_mappedBytes)
        return false;
    // What faults again once it may read must be a write.
    return mprotect(m_mapping, m_mappedBytes, ++m_faults == 1 ? PROT_READ : PROT_READ | PROT_WRITE)
        == 0;
}

} // namespace standin::device
