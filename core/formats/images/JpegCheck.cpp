#include "core/formats/images/JpegCheck.h"

#include "core/formats/images/ImageFaults.h"

#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

namespace grandstand {
namespace {

/// libjpeg reports by callbacks, which may leave it only by `longjmp`.
struct JpegTrial {
    jpeg_decompress_struct decoder{};
    jpeg_error_mgr errors{};
    std::jmp_buf onFault{};
};

[[noreturn]] void abandonJpeg(j_common_ptr decoder) {
    std::longjmp(static_cast<JpegTrial*>(decoder->client_data)->onFault, 1);
}

/// Other warnings, such as that of padding between segments, leave the picture whole.
void abandonJpegIfPixelsAreLost(j_common_ptr decoder, int /*level*/) {
    const int code = decoder->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC) {
        abandonJpeg(decoder);
    }
}

/// Decodes at an eighth of the size, which still reads every byte, and keeps nothing.
bool decodesWhole(JpegTrial& trial, std::string_view bytes) {
    jpeg_decompress_struct* decoder = &trial.decoder;
    if (setjmp(trial.onFault) != 0) {
        return false;
    }
    jpeg_create_decompress(decoder);
    jpeg_mem_src(decoder, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_read_header(decoder, TRUE);
    decoder->scale_denom = 8;
    jpeg_start_decompress(decoder);
    JSAMPARRAY row = decoder->mem->alloc_sarray(reinterpret_cast<j_common_ptr>(decoder), JPOOL_IMAGE,
                                                decoder->output_width * decoder->output_components, 1);
    while (decoder->output_scanline < decoder->output_height) {
        jpeg_read_scanlines(decoder, row, 1);
    }
    return true;
}

} // namespace

bool isJpeg(std::string_view bytes) {
    return bytes.starts_with("\xff\xd8");
}

Result<> checkJpeg(std::string_view bytes) {
    JpegTrial trial;
    trial.decoder.err = jpeg_std_error(&trial.errors);
    trial.decoder.client_data = &trial;
    trial.errors.error_exit = abandonJpeg;
    trial.errors.emit_message = abandonJpegIfPixelsAreLost;
    Result<> verdict;
    if (!decodesWhole(trial, bytes)) {
        std::array<char, JMSG_LENGTH_MAX> cause{};
        trial.errors.format_message(reinterpret_cast<j_common_ptr>(&trial.decoder), cause.data());
        verdict =
            trial.errors.msg_code == JWRN_JPEG_EOF ? imageCutShort() : fail("is damaged: " + std::string(cause.data()));
    }
    jpeg_destroy_decompress(&trial.decoder);
    return verdict;
}

} // namespace grandstand
