import {
  NearestFilter,
  RGBAIntegerFormat,
  UnsignedIntType,
  Vector3,
  WebGLRenderTarget,
  type DataTexture,
  type Texture,
} from "three";
import { clamp, dot, radians, unitColor } from "../base/math";
import { chooseForm, layOutBillboards, type Chunk, type Form } from "../crowd/billboardLayout";
import { waveSharpness, type ModeFrame, type RegionFrame } from "../crowd/crowdFrame";
import { heightBoundsOf } from "../crowd/crowdHeightBounds";
import { guardBand } from "../crowd/gaze";
import { blendCapacity } from "../crowd/reactions";
import { facetsOf, slabQuadsOf, stridesThrough, suitsView } from "../crowd/slab";
import type { Mode, Person, Region } from "../generated/manifest";
import { leastStagger, type Crowd } from "../pack/pack";
import type { DrawList } from "./drawList";
import { cellsOf, recordsAcross, wordsOf, type GpuAssets, type Uniforms } from "./gpuAssets";
import type { RenderContext } from "./renderContext";

const modeTexels = 23;
const regionTexels = blendCapacity + 3;
const personTexels = 33;

const padded = (values: number[], count: number): number[] => Array.from({ length: count }, (_, at) => values[at] ?? 0);

const modeRow = ({ blend, sync, center, amplitude, cards }: Mode, { heights, poses }: ModeFrame): number[] => [
  ...padded(heights, 64),
  ...poses.flatMap(({ edges }) => edges),
  ...poses.flatMap(({ cycled, framesShown }) => [cycled, framesShown]),
  ...[blend, sync, center - amplitude, center + amplitude, cards ? 1 : 0],
];

const regionRow = ({ cards }: Region, now: RegionFrame): number[] => [
  ...padded(
    now.stages.flatMap(({ mode, age, offset, gain }) => [mode, age, offset, gain]),
    4 * blendCapacity,
  ),
  ...[now.stages.length, now.fill, now.posingShare, Number(now.isSparse)],
  ...[...now.primary, now.wearingShare, ...now.secondary, cards ? 1 : 0],
];

const personRow = ({ clips, headLine, scale, painted, thinsOut }: Person): number[] => [
  ...clips.flatMap(({ first, count, stagger = leastStagger }) => [first, count, stagger, 0]),
  ...[headLine, scale, Number(painted), Number(thinsOut)],
];

const behaviourOf = (crowd: Crowd): Uniforms => ({
  restMode: crowd.restMode,
  waveMode: crowd.waveMode,
  waveSharpness: waveSharpness(crowd),
  personalDelay: crowd.personalDelay,
  turnLimit: radians(crowd.turnLimit),
  guardAngle: guardBand(crowd.guardAngle),
  restsTowardsCenter: crowd.restDirection === "center",
  blockSharesYaw: crowd.blockSharesYaw,
});

/** Two passes: one works out each spectator's state into a texture, and the next draws billboards from it. */
export class CrowdDrawing {
  readonly states: WebGLRenderTarget;
  readonly chunks: Chunk[];
  private readonly modes: DataTexture;
  private readonly regions: DataTexture;
  private readonly stateUniforms: Uniforms;
  private readonly billboardUniforms: Uniforms;
  private readonly heightBounds: ReturnType<typeof heightBoundsOf>;
  private seen: { range: number; block: number; chunk: Chunk; form: Form; slab: Chunk["slab"] }[] = [];

  static async load(crowd: Crowd, assets: GpuAssets): Promise<CrowdDrawing> {
    return new CrowdDrawing(
      crowd,
      assets,
      await assets.atlas(crowd.sheet, "color"),
      await assets.atlas(crowd.sheet, "mask"),
    );
  }

  private constructor(
    private readonly crowd: Crowd,
    assets: GpuAssets,
    colors: Texture,
    masks: Texture,
  ) {
    const layout = layOutBillboards(crowd);
    const blockTexels = crowd.blocks.flatMap(({ origin, step, tint, leadSeat }) => [
      ...origin,
      step,
      ...unitColor(tint),
      leadSeat,
    ]);
    const seats = assets.table(wordsOf(crowd.seats.bytes), 4);
    const places = assets.table(new Uint32Array(layout.places), 2);
    const blocks = assets.table(new Float32Array(blockTexels), 4);
    const persons = assets.table(new Float32Array(crowd.persons.flatMap(personRow)), 4, personTexels);
    const frameTable = (rows: number, texels: number): DataTexture =>
      assets.table(new Float32Array(4 * rows * texels), 4, texels);
    this.chunks = layout.chunks;
    this.heightBounds = heightBoundsOf(crowd);
    this.modes = frameTable(crowd.modes.length, modeTexels);
    this.regions = frameTable(crowd.regions.length, regionTexels);
    this.states = assets.own(
      new WebGLRenderTarget(recordsAcross, places.image.height, {
        format: RGBAIntegerFormat,
        type: UnsignedIntType,
        minFilter: NearestFilter,
        magFilter: NearestFilter,
        depthBuffer: false,
      }),
    );
    this.stateUniforms = {
      ...behaviourOf(crowd),
      ...{ seats, places, blocks, persons, modes: this.modes, regions: this.regions },
      spriteTops: assets.table(
        Float32Array.from(crowd.sheet.tops, (top) => top / 255),
        1,
      ),
      display: assets.table(wordsOf(crowd.display.bytes), 1),
    };
    this.billboardUniforms = {
      ...cellsOf(crowd.sheet),
      ...{ seats, places, blocks, persons, colors, masks, states: this.states.texture },
      cards: assets.table(new Uint32Array(layout.billboards), 4),
      slabs: assets.table(new Uint32Array(layout.slabs), 1),
    };
  }

  /** Culls, and sorts from near to far. */
  cull(context: RenderContext): void {
    const { eye } = context.frame;
    this.seen = this.chunks
      .flatMap((chunk, block) => {
        if (!context.sees(chunk.bounds)) {
          return [];
        }
        const range = chunk.bounds.distanceToPoint(context.eye);
        const isSlab = chunk.slab && !context.multisampled && suitsView(chunk.slab, eye, context.pixelsPerMetre(range));
        return { range, block, chunk, form: chooseForm(chunk, eye, range), slab: isSlab ? chunk.slab : undefined };
      })
      .sort((one, other) => one.range - other.range);
  }

  drawStates(list: DrawList, { frame }: RenderContext): void {
    const [modes, regions] = [this.modes, this.regions].map(({ image }) => image.data as Float32Array);
    frame.modes.forEach((now, mode) => modes.set(modeRow(this.crowd.modes[mode], now), 4 * modeTexels * mode));
    frame.regions.forEach((now, region) =>
      regions.set(regionRow(this.crowd.regions[region], now), 4 * regionTexels * region),
    );
    this.modes.needsUpdate = this.regions.needsUpdate = true;

    const { height } = this.states;
    const inView = new Uint8Array(height + 1);
    for (const { chunk, form, slab } of this.seen) {
      const { firstPlace } = slab ?? form;
      const end = firstPlace + (slab?.seats.length ?? chunk.seatCount);
      inView.fill(1, Math.floor(firstPlace / recordsAcross), Math.ceil(end / recordsAcross));
    }
    for (let first = inView.indexOf(1); first >= 0;) {
      const last = inView.indexOf(0, first);
      const values = {
        ...this.stateUniforms,
        crest: frame.crest,
        focus: frame.focus,
        rowSpan: [first / height, last / height],
      };
      list.draw({ name: "spectators", pass: "states" }, values, 1);
      first = inView.indexOf(1, last);
    }
  }

  private drawSlabs(list: DrawList, context: RenderContext): void {
    const { sheet, blocks } = this.crowd;
    const reaches = this.heightBounds(context.frame);
    for (const { range, block, chunk, slab } of this.seen) {
      if (!slab) {
        continue;
      }
      // A cell is a metre wide. Perspective enlarges what lies off the middle of the picture.
      const depth = -dot(chunk.bounds.getCenter(new Vector3()).sub(context.eye).toArray(), context.axes[2]);
      const slabHeight = Math.max(...chunk.regions.map((region) => reaches[region]));
      const facets = facetsOf(slab, context.pixelsPerMetre(range));
      const strides = stridesThrough(slab, context.frame.eye, slabHeight);
      const defines = [strides <= 3 ? "THREE_STRIDES" : "", strides === 4 ? "FOUR_STRIDES" : ""];
      const values = {
        level: clamp(Math.round(Math.log2(sheet.cellWidth / context.pixelsPerMetre(depth))), 0, sheet.color.length - 1),
        facets,
        slabSpan: [slab.firstTexel, slab.rows.length - 2],
        slabHeight,
        strides,
        firstPlace: slab.firstPlace,
        spacing: slab.spacing,
        blockTint: unitColor(blocks[block].tint),
        standingStep: blocks[block].standingStep,
      };
      list.draw(
        { name: "slab", pass: "cutout", defines },
        { ...this.billboardUniforms, ...values },
        slabQuadsOf(facets),
      );
    }
  }

  drawBillboards(list: DrawList, context: RenderContext): void {
    for (const shared of [false, true]) {
      for (const { block, form } of this.seen.filter((seen) => !seen.slab && seen.form.shared === shared)) {
        const { standingStep } = this.crowd.blocks[block];
        const values = { ...this.billboardUniforms, firstCard: form.firstBillboard, standingStep };
        list.draw(
          { name: "billboard", pass: "cutout", defines: shared ? ["SHARED"] : [] },
          values,
          form.billboardCount,
        );
      }
    }
    this.drawSlabs(list, context);
  }
}
