// Softmax regression in TensorFlow.js, on its wasm backend with SIMD and one thread.
import * as tf from "@tensorflow/tfjs";
import { setThreadsCount } from "@tensorflow/tfjs-backend-wasm";
import { PIXELS } from "../../web/tools/mnist.ts";
import { binarized } from "./data.ts";
import type { Peer } from "./measure.ts";

function tensorsOf(part: "train" | "t10k") {
  const { pixels, labels } = binarized(part);
  const x = tf.tensor2d(Float32Array.from(pixels), [labels.length, PIXELS]);
  return { x, y: tf.oneHot(Int32Array.from(labels), 10).toFloat() };
}

export async function tensorFlowEpochs(rate: number, batch: number): Promise<Peer> {
  tf.enableProdMode();
  setThreadsCount(1);
  if (!(await tf.setBackend("wasm")) || !(await tf.env().getAsync("WASM_HAS_SIMD_SUPPORT"))) {
    throw new Error("TensorFlow.js could not start its wasm backend with SIMD.");
  }
  const [train, test] = [tensorsOf("train"), tensorsOf("t10k")];

  const epoch = () =>
    tf.tidy(() => {
      const start = performance.now();
      const weights = tf.variable(tf.zeros([PIXELS, 10]));
      const intercepts = tf.variable(tf.zeros([10]));
      const scores = (x: tf.Tensor) => x.matMul(weights).add(intercepts);
      const loss = (x: tf.Tensor, y: tf.Tensor) =>
        tf.losses.softmaxCrossEntropy<tf.Tensor, tf.Scalar>(y, scores(x));
      const optimizer = tf.train.sgd(rate);
      const order = Int32Array.from(tf.util.createShuffledIndices(train.x.shape[0]));
      for (let first = 0; first < order.length; first += batch) {
        tf.tidy(() => {
          const rows = tf.tensor1d(order.slice(first, first + batch), "int32");
          const [x, y] = [train.x.gather(rows), train.y.gather(rows)];
          optimizer.minimize(() => loss(x, y), false, [weights, intercepts]);
        });
      }
      const seconds = (performance.now() - start) / 1000;

      const [accuracy] = scores(test.x)
        .argMax(1)
        .equal(test.y.argMax(1))
        .toFloat()
        .mean()
        .dataSync();
      const [objective] = loss(train.x, train.y).dataSync();
      tf.dispose([weights, intercepts]);
      optimizer.dispose();
      return { seconds, accuracy, objective };
    });
  epoch();
  return {
    turn: async () => ({ ...epoch(), name: `TensorFlow.js ${tf.version.tfjs}, wasm` }),
    close: () => tf.dispose([train, test]),
  };
}
