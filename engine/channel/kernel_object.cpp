#include "channel/kernel_object.h"

#include "channel/little_endian.h"
#include "core/text.h"

#include <elf.h>

namespace opwright::channel {
namespace {

constexpr std::string_view metaPrefix = ".ascend.meta.";

struct RecordHeader
{
    std::uint16_t tag;
    std::uint16_t length;
};
constexpr std::uint16_t kernelTypeTag = 1;
constexpr std::uint16_t ratioTag = 3;

struct CoreRatio
{
    std::uint16_t cube;
    std::uint16_t vector;
};

struct MetaValues
{
    std::optional<std::uint32_t> kernelType;
    std::optional<CoreRatio> ratio;
};

Result<MetaValues> readMetaValues(const ElfSection& section)
{
    const auto damaged = [&] {
        return inputError(Message::tr("the object is damaged: a record of {} is truncated",
                                      abridged(section.name)));
    };
    MetaValues values;
    // Zeros that pad the section to its alignment are no record.
    const std::size_t end = section.bytes.find_last_not_of('\0') + 1;
    for (std::size_t offset = 0; offset < end;) {
        const std::optional<RecordHeader> header = load<RecordHeader>(section.bytes, offset);
        offset += sizeof(RecordHeader);
        if (!header || header->length > section.bytes.size() - offset)
            return damaged();
        const std::string_view value = section.bytes.substr(offset, header->length);
        offset += header->length;

        if (header->tag == kernelTypeTag)
            values.kernelType = load<std::uint32_t>(value);
        else if (header->tag == ratioTag)
            values.ratio = load<CoreRatio>(value);
        if ((header->tag == kernelTypeTag && !values.kernelType)
            || (header->tag == ratioTag && !values.ratio))
            return damaged();
    }
    return values;
}

FunctionRecord recordOf(std::string function, std::uint32_t number, std::optional<CoreRatio> ratio)
{
    std::optional<KernelType> mixed;
    if (ratio && (ratio->cube > 0 || ratio->vector > 0))
        mixed = KernelType{ratio->cube, ratio->vector, true};
    switch (number) {
    case 1: return {std::move(function), "AICORE", std::nullopt};
    case 2: return {std::move(function), "AIC", inferredKernelType(cubeUnit, false)};
    case 3: return {std::move(function), "AIV", inferredKernelType(vectorUnit, false)};
    case 4: return {std::move(function), "MIX_AIC_MAIN", mixed};
    case 5: return {std::move(function), "MIX_AIV_MAIN", mixed};
    case 6: return {std::move(function), "AIC_ROLLBACK", std::nullopt};
    case 7: return {std::move(function), "AIV_ROLLBACK", std::nullopt};
    default: return {std::move(function), std::to_string(number), std::nullopt};
    }
}

std::string machineName(std::uint16_t machine)
{
    switch (machine) {
    case EM_X86_64: return "x86-64";
    case EM_AARCH64: return "AArch64";
    default: return formatted("e_machine {:#x}", machine);
    }
}

} // namespace

Result<ElfFile> readAscendObject(std::string_view bytes)
{
    Result<ElfFile> object = readElf(bytes);
    if (object && object->machine != ascendMachine)
        return inputError(
            Message::tr("the object is for another machine ({}), not for an Ascend AI Core",
                        machineName(object->machine)));
    return object;
}

Result<> checkChip(const ElfFile& object)
{
    const auto otherChip = [](const std::string& chip) {
        return inputError(Message::tr(
            "the object is for another chip ({}); only code for the 910B and 910_93 can be read",
            chip));
    };
    switch (object.flags >> 16U) {
    case 0x93:
    case 0x94: return {};
    case 0x95: return otherChip("Ascend 310B");
    case 0x86: return otherChip("Ascend 910");
    default: return otherChip(formatted("e_flags {:#x}", object.flags));
    }
}

Result<std::vector<FunctionRecord>> readFunctionRecords(const ElfFile& object)
{
    std::vector<FunctionRecord> records;
    for (const ElfSection& section : object.sections) {
        if (!section.name.starts_with(metaPrefix))
            continue;
        const Result<MetaValues> values = readMetaValues(section);
        if (!values)
            return Failure(values.error());
        if (values->kernelType)
            records.push_back(recordOf(std::string(section.name.substr(metaPrefix.size())),
                                       *values->kernelType, values->ratio));
    }
    return records;
}

Result<OpcodeCounts> countOpcodes(const ElfFile& object)
{
    OpcodeCounts counts;
    for (const ElfSection& section : object.sections) {
        if (section.name != ".text" && !section.name.starts_with(".text."))
            continue;
        if (section.bytes.size() % sizeof(std::uint32_t) != 0)
            return inputError(Message::tr("the object is damaged: {} ends within an instruction",
                                          abridged(section.name)));
        counts.add(section.bytes);
    }
    return counts;
}

} // namespace opwright::channel
