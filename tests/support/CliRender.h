#pragma once

#include <QImage>

#include <string>
#include <vector>

namespace grandstand {

/// What `grandstand-cli render` draws of a project or pack. Ends the test program where it fails.
QImage rendered(const std::string& input, std::vector<std::string> options);

/// The share of pixels in which two pictures of one size visibly differ.
double shareThatDiffers(const QImage& first, const QImage& second);

} // namespace grandstand
