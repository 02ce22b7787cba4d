// gifenc ships no types. These are the parts in use.
declare module "gifenc" {
  type Palette = number[][];
  type FrameOptions = {
    palette: Palette;
    delay: number;
    colorDepth: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
