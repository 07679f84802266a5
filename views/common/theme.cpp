#include "views/common/theme.h"

#include "model/common/strings.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace opwright::views {
namespace {

QPalette makePalette(QColor window, QColor base, QColor button, QColor text, QColor highlight)
{
    QPalette palette(button, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(text, base, 0.04));
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.5));
    palette.setColor(QPalette::Mid, blend(text, window, 0.25));
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, seriesColour(0, palette));
    return palette;
}

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(const QString& name, std::optional<Severity> severity)
        : m_severity(severity)
    {
        if (QFile file(QStringLiteral(":/icons/%1.svg").arg(name)); file.open(QIODevice::ReadOnly))
            m_svg = file.readAll();
    }

    QIconEngine* clone() const override { return new TintedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        QColor colour = m_severity ? severityColour(*m_severity, palette) : palette.text().color();
        if (mode == QIcon::Selected)
            colour = palette.highlightedText().color();
        else if (mode == QIcon::Disabled)
            colour = palette.color(QPalette::Disabled, QPalette::Text);
        QSvgRenderer renderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray m_svg;
    std::optional<Severity> m_severity;
};

} // namespace

void applyTheme(Theme theme)
{
    switch (theme) {
    case Theme::System: QApplication::setPalette(QPalette()); break;
    case Theme::Light:
        QApplication::setPalette(makePalette(0xF2F3F5, 0xFFFFFF, 0xF2F3F5, 0x1F2328, 0x2A6FC9));
        break;
    case Theme::Dark:
        QApplication::setPalette(makePalette(0x2B2E33, 0x1E2024, 0x363A40, 0xE3E5E8, 0x2F64A8));
        break;
    }
}

bool isDark(const QPalette& palette)
{
    return palette.base().color().lightness() < palette.text().color().lightness();
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setFamilies({font.family(), QStringLiteral("DejaVu Sans Mono")});
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QColor seriesColour(int index, const QPalette& palette)
{
    // Okabe and Ito's palette, with its yellow and black changed to show on both backgrounds.
    using Colours = std::array<QRgb, seriesColourCount>;
    constexpr Colours light{0x0072B2, 0xE69F00, 0x009E73, 0xD55E00,
                            0xCC79A7, 0x56B4E9, 0x8C7A00, 0x666666};
    constexpr Colours dark{0x4A9FE0, 0xE69F00, 0x1FBF92, 0xF07830,
                           0xDB8FB9, 0x9AD6F7, 0xF0E442, 0xAAAAAA};
    return (isDark(palette) ? dark : light)[static_cast<std::size_t>(index) % seriesColourCount];
}

QColor severityColour(Severity severity, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (severity) {
    case Severity::Error: return QRgb(dark ? 0xFF7B72 : 0xC62828);
    case Severity::Warning: return QRgb(dark ? 0xE3B341 : 0x9A6700);
    case Severity::Note: return QRgb(dark ? 0x79B8FF : 0x1565C0);
    }
    return {};
}

QColor successColour(const QPalette& palette)
{
    return QRgb(isDark(palette) ? 0x3FCF9E : 0x00795A);
}

QColor mutedColour(const QPalette& palette)
{
    return blend(palette.text().color(), palette.base().color(), 0.65);
}

QColor blend(const QColor& colour, const QColor& background, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a * share + b * (1 - share)); };
    return {mix(colour.red(), background.red()), mix(colour.green(), background.green()),
            mix(colour.blue(), background.blue())};
}

QIcon icon(const QString& name)
{
    return QIcon(new TintedIcon(name, std::nullopt));
}

QIcon severityIcon(Severity severity)
{
    return QIcon(new TintedIcon(model::toQString(severityName(severity)), severity));
}

} // namespace opwright::views
