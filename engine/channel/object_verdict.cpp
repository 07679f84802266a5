#include "channel/object_verdict.h"

#include "channel/kernel_object.h"
#include "channel/rules/records_disagree.h"

namespace opwright::channel {
namespace {

Evidence evidenceOf(const FunctionRecord& record)
{
    Evidence fact{.kind = Basis::Metadata, .name = record.function, .type = record.type};
    if (!record.type) {
        fact.message = Message::tr("{} is recorded as {}, which does not say what units it uses",
                                   record.function, record.recordedType);
        return fact;
    }
    fact.units = record.type->units();
    fact.message = record.type->mixedLaunch
        ? Message::tr("{} at {}:{} is recorded for {}", record.recordedType, record.type->cubeCores,
                      record.type->vectorCores, record.function)
        : Message::tr("{} is recorded for {}", record.recordedType, record.function);
    return fact;
}

void warnOfUnrecordedUnits(Verdict& verdict, const Source& object)
{
    Units all = *verdict.units;
    all |= verdict.opcodes->units();
    if (all != *verdict.units)
        verdict.diagnostics.push_back(rules::recordsDisagree.finding(
            Message::tr("the records say {}, but the instructions say {}",
                        verdict.units->description(), verdict.opcodes->units().description()),
            object));
}

} // namespace

Result<Verdict> judgeObject(const Source& object, Method method)
{
    const Result<ElfFile> elf = readAscendObject(object->bytes());
    const Result<OpcodeCounts> counts =
        elf.and_then(checkChip).and_then([&] { return countOpcodes(*elf); });
    if (!counts)
        return Failure(counts.error());

    Verdict verdict;
    bool allTyped = true;
    if (method != Method::Opcodes) {
        const Result<std::vector<FunctionRecord>> records = readFunctionRecords(*elf);
        if (!records)
            return Failure(records.error());
        for (const FunctionRecord& record : *records) {
            verdict.evidence.push_back(evidenceOf(record));
            allTyped = allTyped && record.type;
        }
    }
    verdict.addOpcodes(*counts);

    if (allTyped
        && verdict.decideByTypes(Basis::Metadata,
                                 Message::tr("The object records its kernel type."))) {
        warnOfUnrecordedUnits(verdict, object);
        return verdict;
    }
    if (counts->total() == 0)
        return inputError(Message::tr("the object has no instructions in a .text section"));
    verdict.decideByOpcodes(counts->units().any()
                                ? Message::tr("The object's instructions were classified.")
                                : Message::tr("The object's instructions use neither unit, and "
                                              "such code runs on a vector core."));
    return verdict;
}

} // namespace opwright::channel
