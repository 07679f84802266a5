#include "model/documents/text_codec.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace opwright::model {
namespace {

constexpr auto exactConversion =
    QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

/// The length of the line ending that `text` starts with. Besides CR and LF, QTextDocument starts
/// a block at a paragraph separator and at the two noncharacters that it marks frames with.
qsizetype endingLength(QStringView text)
{
    const char16_t c = text.front().unicode();
    if (c == u'\r')
        return text.startsWith(u"\r\n") ? 2 : 1;
    return c == u'\n' || c == QChar::ParagraphSeparator || c == 0xFDD0 || c == 0xFDD1 ? 1 : 0;
}

QString commonestEnding(const QString& text)
{
    const qsizetype crlf = text.count(u"\r\n");
    const qsizetype lf = text.count(u'\n') - crlf;
    const qsizetype cr = text.count(u'\r') - crlf;
    if (lf >= crlf && lf >= cr)
        return QStringLiteral("\n");
    return crlf >= cr ? QStringLiteral("\r\n") : QStringLiteral("\r");
}

} // namespace

QStringList textEncodings()
{
    QStringList names{utf8Name, QStringLiteral("GB18030"), QStringLiteral("Big5"),
                      QStringLiteral("ISO-8859-1")};
    names.removeIf([](const QString& name) { return !QStringDecoder(qPrintable(name)).isValid(); });
    return names;
}

QString decodeBytes(QByteArrayView bytes, const QString& encoding)
{
    return QStringDecoder(qPrintable(encoding), exactConversion)(bytes);
}

DecodedText decodeText(QByteArrayView bytes, const QString& encoding)
{
    const QString all = decodeBytes(bytes, encoding);
    DecodedText decoded{.bom = all.startsWith(QChar::ByteOrderMark),
                        .ending = commonestEnding(all)};
    decoded.text.reserve(all.size());
    int line = 0;
    for (QStringView rest = QStringView(all).mid(decoded.bom ? 1 : 0); !rest.isEmpty();) {
        const qsizetype length = endingLength(rest);
        if (length > 0) {
            ++line;
            if (rest.first(length) != decoded.ending)
                decoded.oddEndings.insert(line, rest.first(length).toString());
        }
        decoded.text += length > 0 ? QChar(u'\n') : rest.front();
        rest = rest.sliced(std::max<qsizetype>(length, 1));
    }
    return decoded;
}

std::optional<QByteArray> encodeText(const DecodedText& decoded, const QString& encoding)
{
    QString all = decoded.bom ? QString(QChar::ByteOrderMark) : QString();
    all.reserve(decoded.text.size());
    int line = 0;
    for (const QStringView text : QStringView(decoded.text).tokenize(u'\n')) {
        if (line > 0)
            all += decoded.oddEndings.value(line, decoded.ending);
        all += text;
        ++line;
    }
    QStringEncoder encoder(qPrintable(encoding), exactConversion);
    QByteArray bytes = encoder(all);
    return encoder.hasError() ? std::nullopt : std::optional(std::move(bytes));
}

} // namespace opwright::model
