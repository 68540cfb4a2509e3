#pragma once

#include "core/formats/project/ItemStorage.h"

namespace grandstand {

const ItemStorage& storageOf(const Schema& schema);

} // namespace grandstand
