<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>%1%2 %</source>
        <translation>%1%2 %</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>紧致</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Input limits</source>
        <translation>输入界限</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Total degree</source>
        <translation>总次数</translation>
    </message>
    <message>
        <source>Certified error</source>
        <translation>认证误差</translation>
    </message>
    <message>
        <source>Stable neurons</source>
        <translation>稳定神经元</translation>
    </message>
    <message>
        <source>in layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Neurons that changed most</source>
        <translation>变化最大的神经元</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Degree A</source>
        <translation>次数 A</translation>
    </message>
    <message>
        <source>Degree B</source>
        <translation>次数 B</translation>
    </message>
    <message>
        <source>its floor Σ &lt;i&gt;C&lt;/i&gt;/δ</source>
        <translation>其下限 Σ &lt;i&gt;C&lt;/i&gt;/δ</translation>
    </message>
    <message>
        <source>first %1 samples</source>
        <translation>前 %1 个样本</translation>
    </message>
    <message>
        <source>iteration %1, not the best</source>
        <translation>第 %1 次迭代，非最佳</translation>
    </message>
    <message>
        <source>survey without errors</source>
        <translation>无误差的初步探查</translation>
    </message>
    <message>
        <source>iteration %1, no guarantee</source>
        <translation>第 %1 次迭代，无保证</translation>
    </message>
    <message>
        <source>total Σ &lt;i&gt;C&lt;/i&gt;/ε</source>
        <translation>总计 Σ &lt;i&gt;C&lt;/i&gt;/ε</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>当前显示</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>This whole file is translated by a language model, and not reviewed by a native speaker.</translatorcomment>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>配色(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>%1 off the scale</source>
        <translation>%1 个超出刻度范围</translation>
    </message>
    <message>
        <source>Layer, with its neurons sorted</source>
        <translation>层（神经元已排序）</translation>
    </message>
    <message>
        <source>Potential ranges</source>
        <translation>电位范围</translation>
    </message>
    <message>
        <source>Width &lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;</source>
        <translation>宽度 &lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;</translation>
    </message>
    <message>
        <source>%1 zeros left out</source>
        <translation>已略去 %1 个零值</translation>
    </message>
    <message>
        <source>Lipschitz constants</source>
        <translation>利普希茨常数</translation>
    </message>
    <message>
        <source>Constant &lt;i&gt;L&lt;/i&gt;</source>
        <translation>常数 &lt;i&gt;L&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Error allocation</source>
        <translation>误差分配</translation>
    </message>
    <message>
        <source>Error ε</source>
        <translation>误差 ε</translation>
    </message>
    <message>
        <source>%1 stable left out</source>
        <translation>已略去 %1 个稳定神经元</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛过程</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>best: %1 in iteration %2</source>
        <translation>最佳：%1（第 %2 次迭代）</translation>
    </message>
    <message>
        <source>certified run</source>
        <translation>已认证的运行</translation>
    </message>
    <message>
        <source>Cost against coverage</source>
        <translation>代价与覆盖率</translation>
    </message>
    <message>
        <source>Coverage in %</source>
        <translation>覆盖率（%）</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2.</source>
        <translation>%1：名称必须以下列之一结尾：%2。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>未导出</translation>
    </message>
    <message>
        <source>The figure&apos;s text leaves no room for its data. Choose a larger size or a smaller font.</source>
        <translation>图中文字占满了数据的空间。请选择更大的尺寸或更小的字号。</translation>
    </message>
    <message>
        <source>Potential &lt;i&gt;z&lt;/i&gt;</source>
        <translation>电位 &lt;i&gt;z&lt;/i&gt;</translation>
    </message>
    <message>
        <source>activation σ</source>
        <translation>激活函数 σ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>polynomial &lt;i&gt;p&lt;/i&gt; of degree %1</source>
        <translation>%1 次多项式 &lt;i&gt;p&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Error of the fit</source>
        <translation>拟合误差</translation>
    </message>
    <message>
        <source>proven ≤ %1</source>
        <translation>已证明 ≤ %1</translation>
    </message>
    <message>
        <source>&lt;i&gt;p&lt;/i&gt; − σ</source>
        <translation>&lt;i&gt;p&lt;/i&gt; − σ</translation>
    </message>
    <message>
        <source>allocated ε = %1</source>
        <translation>分配的 ε = %1</translation>
    </message>
    <message>
        <source>alternation points</source>
        <translation>交错点</translation>
    </message>
    <message>
        <source>expected one-column, two-columns, slide, or WxH with a unit (mm, cm, in or pt) such as 85x60mm, not &apos;%1&apos;.</source>
        <translation>应为 one-column、two-columns、slide，或带单位（mm、cm、in 或 pt）的“宽x高”（如 85x60mm），而不是“%1”。</translation>
    </message>
    <message>
        <source>each side must be %1 to %2 mm, unlike &apos;%3&apos;.</source>
        <translation>每条边须在 %1 至 %2 mm 之间，“%3”不符合要求。</translation>
    </message>
    <message>
        <source>degree %1</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>%1 (not certified)</source>
        <translation>%1（未认证）</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 samples)</source>
        <translation>%1（%3 个样本中的 %2 个）</translation>
    </message>
    <message>
        <source>Minimax polynomials</source>
        <translation>极小极大多项式</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Markers: alternation points</source>
        <translation>标记：交错点</translation>
    </message>
    <message>
        <source>Minimax error</source>
        <translation>极小极大误差</translation>
    </message>
    <message>
        <source>Chord slope &lt;i&gt;u&lt;/i&gt; / (&lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;)</source>
        <translation>弦斜率 &lt;i&gt;u&lt;/i&gt; / (&lt;i&gt;u&lt;/i&gt; − &lt;i&gt;l&lt;/i&gt;)</translation>
    </message>
    <message>
        <source>estimate &lt;i&gt;C&lt;/i&gt;/%1</source>
        <translation>估计 &lt;i&gt;C&lt;/i&gt;/%1</translation>
    </message>
    <message>
        <source>layer %1, neuron %2</source>
        <translation>第 %1 层，神经元 %2</translation>
    </message>
    <message>
        <source>✔ Certified</source>
        <translation>✔ 已认证</translation>
    </message>
    <message>
        <source>◐ Provisional</source>
        <translation>◐ 暂定</translation>
    </message>
    <message>
        <source>○ Out of date</source>
        <translation>○ 已过时</translation>
    </message>
    <message>
        <source>not certified</source>
        <translation>未认证</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1（未完成）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Depth per layer</source>
        <translation>各层深度</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层级数</translation>
    </message>
    <message>
        <source>Stages of layer %1</source>
        <translation>第 %1 层的各阶段</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Stage, each with its input from −1 to 1</source>
        <translation>阶段（输入均为 −1 到 1）</translation>
    </message>
    <message>
        <source>Error in layer %1</source>
        <translation>第 %1 层的误差</translation>
    </message>
    <message>
        <source>Potential |&lt;i&gt;z&lt;/i&gt;|</source>
        <translation>电位 |&lt;i&gt;z&lt;/i&gt;|</translation>
    </message>
    <message>
        <source>Sampled</source>
        <translation>采样值</translation>
    </message>
    <message>
        <source>Proven: %1</source>
        <translation>已证明：%1</translation>
    </message>
    <message>
        <source>Budget ε: %1</source>
        <translation>预算 ε：%1</translation>
    </message>
    <message>
        <source>neuron %1, the widest</source>
        <translation>神经元 %1（区间最宽）</translation>
    </message>
    <message>
        <source>Output tolerance δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>输出容差 δ&lt;sub&gt;y&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>Held-out potentials</source>
        <translation>测试数据的电位</translation>
    </message>
    <message>
        <source>Extremes of &lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt;</source>
        <translation>&lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt; 的极值</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>区间内</translation>
    </message>
    <message>
        <source>Escapes</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>Polynomial of layer %1</source>
        <translation>第 %1 层的多项式</translation>
    </message>
    <message>
        <source>no proven bound</source>
        <translation>没有已证明的界</translation>
    </message>
    <message>
        <source>the first %1 of these %2 boxes</source>
        <translation>这 %2 个区间盒中的前 %1 个</translation>
    </message>
    <message>
        <source>this box</source>
        <translation>此区间盒</translation>
    </message>
    <message>
        <source>these %1 boxes</source>
        <translation>这 %1 个区间盒</translation>
    </message>
    <message>
        <source>%1: overflows in layer %2</source>
        <translation>%1：在第 %2 层溢出</translation>
    </message>
    <message>
        <source>then overflow</source>
        <translation>随后溢出</translation>
    </message>
    <message>
        <source>Output deviation</source>
        <translation>输出标准差</translation>
    </message>
    <message>
        <source>safe region 0 &amp;lt; &lt;i&gt;x&lt;/i&gt; ≤ &lt;i&gt;k&lt;/i&gt;μ</source>
        <translation>安全区 0 &amp;lt; &lt;i&gt;x&lt;/i&gt; ≤ &lt;i&gt;k&lt;/i&gt;μ</translation>
    </message>
    <message>
        <source>PolyNorm&apos;s quadratic</source>
        <translation>PolyNorm 的二次函数</translation>
    </message>
    <message>
        <source>Variance through depth</source>
        <translation>方差随深度的变化</translation>
    </message>
    <message>
        <source>&lt;i&gt;r&lt;/i&gt; = %1; degree %2; &lt;i&gt;k&lt;/i&gt; = %3</source>
        <translation>&lt;i&gt;r&lt;/i&gt; = %1；次数 %2；&lt;i&gt;k&lt;/i&gt; = %3</translation>
    </message>
    <message>
        <source>Layers passed</source>
        <translation>经过的层数</translation>
    </message>
    <message>
        <source>Variance of the unusual sample</source>
        <translation>异常样本的方差</translation>
    </message>
    <message>
        <source>shared statistics</source>
        <translation>共享统计量</translation>
    </message>
    <message>
        <source>per sample, exact</source>
        <translation>逐样本，精确</translation>
    </message>
    <message>
        <source>per sample, PolyNorm</source>
        <translation>逐样本，PolyNorm</translation>
    </message>
    <message>
        <source>&lt;i&gt;x&lt;/i&gt; = μ&lt;i&gt;v&lt;/i&gt;, at &lt;i&gt;v&lt;/i&gt; times the mean variance</source>
        <translation>&lt;i&gt;x&lt;/i&gt; = μ&lt;i&gt;v&lt;/i&gt;，样本方差为平均方差的 &lt;i&gt;v&lt;/i&gt; 倍</translation>
    </message>
    <message>
        <source>ULD-Net (%1): exact as trained, accuracy measured, no bound proven</source>
        <translation>ULD-Net（%1）：与训练结果完全一致，准确率为实测，未证明误差界</translation>
    </message>
    <message>
        <source>LiGAR: error ≤ δ&lt;sub&gt;y&lt;/sub&gt; (at each point) proven on %1 training samples only</source>
        <translation>LiGAR：误差 ≤ δ&lt;sub&gt;y&lt;/sub&gt;（标于各点），仅对 %1 个训练样本得到证明</translation>
    </message>
    <message>
        <source>%1 before conversion</source>
        <translation>转换前的 %1</translation>
    </message>
    <message>
        <source>%1 (the default shape) before conversion</source>
        <translation>转换前的 %1（默认结构）</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>the ReLU network diverged</source>
        <translation>ReLU 网络已发散</translation>
    </message>
    <message>
        <source>no design could be certified</source>
        <translation>没有设计通过认证</translation>
    </message>
    <message>
        <source>none certified for δ&lt;sub&gt;y&lt;/sub&gt; = %1</source>
        <translation>δ&lt;sub&gt;y&lt;/sub&gt; = %1 时无设计通过认证</translation>
    </message>
    <message>
        <source>up to %1 of %2 test samples escape</source>
        <translation>%2 个测试样本中至多 %1 个越出区间</translation>
    </message>
    <message>
        <source>Accuracy against depth</source>
        <translation>准确率与深度</translation>
    </message>
    <message>
        <source>Lattigo levels, without the linear layers</source>
        <translation>Lattigo 层级数（不含线性层）</translation>
    </message>
    <message>
        <source>Test accuracy (%)</source>
        <translation>测试准确率（%）</translation>
    </message>
    <message>
        <source>Train a model to compare it with LiGAR.</source>
        <translation>训练一个模型，以便与 LiGAR 比较。</translation>
    </message>
    <message>
        <source>%1 has no labels, and training needs a class for each sample.</source>
        <translation>%1 没有标签，而训练需要每个样本的类别。</translation>
    </message>
    <message>
        <source>%1 has too few samples to set a fifth aside for testing.</source>
        <translation>%1 的样本太少，无法留出五分之一用于测试。</translation>
    </message>
    <message>
        <source>No samples are open.</source>
        <translation>未打开样本。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Correct (%)</source>
        <translation>正确（%）</translation>
    </message>
    <message>
        <source>Learnt activations</source>
        <translation>学到的激活函数</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Variance &lt;i&gt;v&lt;/i&gt; per layer</source>
        <translation>各层的方差 &lt;i&gt;v&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Norm layer</source>
        <translation>归一化层</translation>
    </message>
    <message>
        <source>Safe: &lt;i&gt;v&lt;/i&gt; ≤ %1</source>
        <translation>安全区：&lt;i&gt;v&lt;/i&gt; ≤ %1</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>fitted range</source>
        <translation>拟合范围</translation>
    </message>
    <message>
        <source>level</source>
        <translation>等幅误差</translation>
    </message>
    <message>
        <source>reference points</source>
        <translation>参考点</translation>
    </message>
    <message>
        <source>beyond the range</source>
        <translation>范围之外</translation>
    </message>
    <message>
        <source>Why encryption needs polynomials</source>
        <translation>为什么加密需要多项式</translation>
    </message>
    <message>
        <source>Homomorphic encryption such as CKKS lets a server add and multiply numbers that it cannot read. ReLU needs a comparison, so a polynomial must stand in for it. On this neuron&apos;s range, the best one of degree %1 errs by at most %2. A higher degree errs less, but takes more multiplications, which are slow.</source>
        <translation>CKKS 等同态加密让服务器能对它读不到的数做加法和乘法。ReLU 需要比较大小，因此必须用多项式代替。在该神经元的范围上，最佳的 %1 次多项式的误差至多为 %2。次数越高误差越小，但需要更多乘法，而乘法很慢。</translation>
    </message>
    <message>
        <source>Double the degree, and see the error roughly halve.</source>
        <translation>把次数加倍，误差大约减半。</translation>
    </message>
    <message>
        <source>Remez, one exchange at a time</source>
        <translation>Remez：逐次交换</translation>
    </message>
    <message>
        <source>Remez picks %1 reference points, two more than the degree. It solves for the polynomial whose error has the same size at all of them, with alternating signs. Then it exchanges the points for the peaks of that error, and solves again. Once no peak is higher than the points, no polynomial of this degree does better.</source>
        <translation>Remez 算法选取 %1 个参考点，比次数多两个。它求出在这些点上误差大小相同、符号交替的多项式。然后把这些点换成该误差的峰值点，再次求解。一旦没有峰值高于参考点，就没有更好的同次多项式。</translation>
    </message>
    <message>
        <source>Press ↓, or ▸ under the plots, and watch the peaks level out.</source>
        <translation>按 ↓ 或图下方的 ▸，观察各峰值趋于等高。</translation>
    </message>
    <message>
        <source>Why ranges grow with depth</source>
        <translation>为什么范围随深度增大</translation>
    </message>
    <message>
        <source>Who gets the error budget</source>
        <translation>误差预算分给谁</translation>
    </message>
    <message>
        <source>The refinement cycle</source>
        <translation>细化循环</translation>
    </message>
    <message>
        <source>The ranges depend on the errors, and the errors are allocated from the ranges. The paper&apos;s method first assumes that every neuron errs by δ&lt;sub&gt;ε&lt;/sub&gt;, which is safe but wasteful. Each iteration moves that assumption towards the errors really allocated, and bounds everything again. Iteration %1 has an estimated total degree of %2, and the best has %3.</source>
        <translation>范围取决于误差，而误差又按范围来分配。论文的方法先假设每个神经元的误差都是 δ&lt;sub&gt;ε&lt;/sub&gt;，这样安全但浪费。每次迭代都让该假设靠近实际分配的误差，并重新计算所有界。第 %1 次迭代的估计总次数为 %2，最佳迭代为 %3。</translation>
    </message>
    <message>
        <source>Press ↓, or ▸ under the plots, and watch the ranges shrink.</source>
        <translation>按 ↓ 或图下方的 ▸，观察范围缩小。</translation>
    </message>
    <message>
        <source>ULD-Net: polynomial from the start</source>
        <translation>ULD-Net：从一开始就是多项式</translation>
    </message>
    <message>
        <source>%1 and %2 are of the same kind: open at most one network, one file of samples and one of labels</source>
        <translation>%1 和 %2 类型相同：最多只能打开一个网络、一个样本文件和一个标签文件</translation>
    </message>
    <message>
        <source>%1 holds labels: open it with or after a file of samples</source>
        <translation>%1 包含的是标签：请与样本文件一起打开，或在其后打开</translation>
    </message>
    <message>
        <source>A box stands in for samples and labels: give one or the other</source>
        <translation>区间盒用于代替样本和标签：只能二选一</translation>
    </message>
    <message>
        <source>%1 is a network, but a test set is samples and their labels</source>
        <translation>%1 是网络，而测试集应为样本及其标签</translation>
    </message>
    <message>
        <source>%1 is a study, which names its own inputs: open it by itself</source>
        <translation>%1 是已指定输入的研究：请单独打开</translation>
    </message>
    <message>
        <source>Input 1</source>
        <translation>输入 1</translation>
    </message>
    <message>
        <source>Input 2</source>
        <translation>输入 2</translation>
    </message>
    <message>
        <source>measured at %1 × %1 points</source>
        <translation>在 %1 × %1 个点上测得</translation>
    </message>
    <message>
        <source>decision boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>Polynomial error</source>
        <translation>多项式误差</translation>
    </message>
    <message>
        <source>above δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>超过 δ&lt;sub&gt;y&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>escapes</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>certified inputs</source>
        <translation>已认证的输入</translation>
    </message>
    <message>
        <source>this sample</source>
        <translation>此样本</translation>
    </message>
    <message>
        <source>these %1 samples</source>
        <translation>这 %1 个样本</translation>
    </message>
    <message>
        <source>the first sample</source>
        <translation>第一个样本</translation>
    </message>
    <message>
        <source>the first %1 of these %2 samples</source>
        <translation>这 %2 个样本中的前 %1 个</translation>
    </message>
    <message>
        <source>every input within &lt;b&gt;%1&lt;/b&gt; of %2</source>
        <translation>与%2相距不超过 &lt;b&gt;%1&lt;/b&gt; 的所有输入</translation>
    </message>
    <message>
        <source>every input in %1</source>
        <translation>%1内的每个输入</translation>
    </message>
    <message>
        <source>%1, clipped to [%2, %3]</source>
        <translation>%1（截断至 [%2, %3]）</translation>
    </message>
    <message>
        <source>error ≤ %1</source>
        <translation>误差 ≤ %1</translation>
    </message>
    <message>
        <source>The bounds overflow from layer %1 on, for %2 of the samples (no. %3).</source>
        <translation>有 %2 个样本（编号 %3）的界从第 %1 层起溢出。</translation>
    </message>
    <message>
        <source>No iteration gave a guarantee.</source>
        <translation>没有一次迭代给出保证。</translation>
    </message>
    <message>
        <source>The polynomial of layer %1 has no proven error.</source>
        <translation>第 %1 层的多项式没有已证明的误差界。</translation>
    </message>
    <message>
        <source>The potential of neuron %1 in layer %2 could not be proven to stay in its interval.</source>
        <translation>无法证明第 %2 层第 %1 个神经元的电位保持在其区间内。</translation>
    </message>
    <message>
        <source>No design was found for δ&lt;sub&gt;y&lt;/sub&gt; = %1.</source>
        <translation>未找到满足 δ&lt;sub&gt;y&lt;/sub&gt; = %1 的设计。</translation>
    </message>
    <message>
        <source>Even the most exact polynomials err by more than δ&lt;sub&gt;ε&lt;/sub&gt; = %1.</source>
        <translation>即使最精确的多项式，误差也超过 δ&lt;sub&gt;ε&lt;/sub&gt; = %1。</translation>
    </message>
    <message>
        <source>The margin is too small. An input that escapes gives garbage, not a small error.</source>
        <translation>裕度太小。越界的输入会得到无意义的结果，而不是小误差。</translation>
    </message>
    <message>
        <source>Some held-out samples exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>部分测试样本超过 δ&lt;sub&gt;y&lt;/sub&gt;。</translation>
    </message>
    <message>
        <source>a smaller δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>更小的 δ&lt;sub&gt;x&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a larger δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>更大的 δ&lt;sub&gt;x&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a smaller δ&lt;sub&gt;ε&lt;/sub&gt;</source>
        <translation>更小的 δ&lt;sub&gt;ε&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a larger δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>更大的 δ&lt;sub&gt;y&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>a smaller margin</source>
        <translation>更小的裕度</translation>
    </message>
    <message>
        <source>a larger margin</source>
        <translation>更大的裕度</translation>
    </message>
    <message>
        <source>a lower coverage</source>
        <translation>更低的覆盖率</translation>
    </message>
    <message>
        <source>a smaller noise reserve</source>
        <translation>更小的噪声预留</translation>
    </message>
    <message>
        <source>more samples</source>
        <translation>更多样本</translation>
    </message>
    <message>
        <source>The smallest δ&lt;sub&gt;y&lt;/sub&gt; that can be met is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>可达到的最小 δ&lt;sub&gt;y&lt;/sub&gt; 为 &lt;b&gt;%1&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>Raise δ&lt;sub&gt;ε&lt;/sub&gt; to &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>请将 δ&lt;sub&gt;ε&lt;/sub&gt; 提高到 &lt;b&gt;%1&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>The least depth is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>最小深度为 &lt;b&gt;%1&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>A margin of about %1 would have held these samples.</source>
        <translation>约 %1 的裕度即可容纳这些样本。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>请尝试%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more on the Samples page</source>
        <translation>%1，另有 %2 个见“样本”页</translation>
    </message>
    <message>
        <source>The network is too large for linear bounds throughout, so cheaper ones were used. They are sound, but looser.</source>
        <translation>网络过大，无法全部使用线性界，因此使用了开销更低的界。它们依然可靠，但更宽松。</translation>
    </message>
    <message>
        <source>--mean, --std and --normalised-units need a network: open it with them</source>
        <translation>--mean、--std 和 --normalised-units 需要网络：请一并打开网络</translation>
    </message>
    <message>
        <source>%1
Last changed: %2
Pins: %3</source>
        <translation>%1
上次更改：%2
固定项：%3</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>The explorer ended before this work was saved:

%1</source>
        <translation>程序在以下工作保存之前已退出：

%1</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>The range of layer %1, ±%2, is too wide for a polynomial with a proven error.</source>
        <translation>第 %1 层的范围 ±%2 过宽，无法证明多项式的误差。</translation>
    </message>
    <message>
        <source>An input that escapes gives garbage, not a small error. No margin would have held these, since they move neurons that the samples hardly do.</source>
        <translation>越界的输入会得到无意义的结果，而不是小误差。任何裕度都容纳不了这些输入，因为它们改变了在样本上几乎不变的神经元。</translation>
    </message>
    <message>
        <source>a smaller box</source>
        <translation>更小的区间盒</translation>
    </message>
    <message>
        <source>One sample cannot show the ranges that other inputs need.</source>
        <translation>单个样本无法反映其他输入所需的范围。</translation>
    </message>
    <message>
        <source>Other inputs are likely to escape, which gives garbage, not a small error.</source>
        <translation>其他输入很可能越界，其结果毫无意义，而不只是小误差。</translation>
    </message>
    <message>
        <source>a range for each layer</source>
        <translation>每层共用一个范围</translation>
    </message>
    <message>
        <source>certifying every input</source>
        <translation>对所有输入进行认证</translation>
    </message>
    <message>
        <source>a design on samples</source>
        <translation>基于样本的设计</translation>
    </message>
    <message>
        <source>The box is too wide for layer %1, whose potentials are only proven within ±%2.</source>
        <translation>区间盒对第 %1 层而言过宽：只能证明其电位在 ±%2 之内。</translation>
    </message>
    <message>
        <source>Scaled potential &lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt;</source>
        <translation>缩放后的电位 &lt;i&gt;z&lt;/i&gt;/&lt;i&gt;B&lt;/i&gt;</translation>
    </message>
    <message>
        <source>degree %1, the last refitted</source>
        <translation>次数 %1，最后阶段重新拟合</translation>
    </message>
    <message>
        <source>every input within the samples&apos; extremes</source>
        <translation>样本极值之间的所有输入</translation>
    </message>
    <message>
        <source>every input within the network&apos;s limits</source>
        <translation>网络限值内的所有输入</translation>
    </message>
    <message>
        <source>every input from %1 to %2</source>
        <translation>从 %1 到 %2 的所有输入</translation>
    </message>
    <message>
        <source>Certified for every input</source>
        <translation>已对所有输入认证</translation>
    </message>
    <message>
        <source>Certified for the samples&apos; range</source>
        <translation>已对样本范围认证</translation>
    </message>
    <message>
        <source>Certified for one box</source>
        <translation>已对 1 个区间盒认证</translation>
    </message>
    <message>
        <source>Certified for %1 boxes</source>
        <translation>已对 %1 个区间盒认证</translation>
    </message>
    <message>
        <source>Certified for one sample</source>
        <translation>已对 1 个样本认证</translation>
    </message>
    <message>
        <source>Certified for %1 samples</source>
        <translation>已对 %1 个样本认证</translation>
    </message>
    <message>
        <source>Certified for %1</source>
        <translation>已对%1认证</translation>
    </message>
    <message>
        <source>whole box</source>
        <translation>整个区间盒</translation>
    </message>
    <message>
        <source>Nothing is proven, for any input.</source>
        <translation>对任何输入都没有证明。</translation>
    </message>
    <message>
        <source>The errors carry a sample out of its interval.</source>
        <translation>误差使某个样本越出其区间。</translation>
    </message>
    <message>
        <source>The least error that was measured is %1, above δ&lt;sub&gt;y&lt;/sub&gt; = %2.</source>
        <translation>测得的最小误差为 %1，高于 δ&lt;sub&gt;y&lt;/sub&gt; = %2。</translation>
    </message>
    <message>
        <source>A proof looks out of reach. With %1 neurons and %2 million connections each sample is slow to bound, and the worst cases of all neurons add up to far more levels than real errors need.</source>
        <translation>证明看来难以完成。网络有 %1 个神经元和 %2 百万个连接，每个样本的定界都很慢，而且所有神经元的最坏情况相加，所需层级远多于实际误差所需。</translation>
    </message>
    <message>
        <source>a measured design</source>
        <translation>实测设计</translation>
    </message>
    <message>
        <source>A measured design runs the polynomials on the samples and keeps the shallowest that stay within half of δy. It is quick and takes few levels, but proves nothing.</source>
        <translation>实测设计在样本上运行多项式，保留误差不超过 δy 一半的最浅方案。它速度快、层级少，但不证明任何结论。</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>channel %1, row %2, column %3</source>
        <translation>通道 %1，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>channel %1, position %2</source>
        <translation>通道 %1，位置 %2</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>a comparison in round %1 for %2 of %3</source>
        <translation>%3 的%2 的第 %1 轮比较</translation>
    </message>
    <message>
        <source>◇ Measured</source>
        <translation>◇ 实测</translation>
    </message>
    <message>
        <source>Raise the ratio &lt;i&gt;r&lt;/i&gt; until PolyNorm explodes too. Then open Train ULD-Net.</source>
        <translation>提高比值 &lt;i&gt;r&lt;/i&gt;，直到 PolyNorm 也发散。然后打开“训练 ULD-Net”。</translation>
    </message>
    <message>
        <source>1 level</source>
        <translation>1 个层级</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 个层级</translation>
    </message>
    <message>
        <source>Current run</source>
        <translation>当前运行</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>By neuron</source>
        <translation>按神经元</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Sample file</source>
        <translation>样本文件</translation>
    </message>
    <message>
        <source>Error is</source>
        <translation>误差依据</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>裕度</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Largest degree</source>
        <translation>最高次数</translation>
    </message>
    <message>
        <source>Noise reserve</source>
        <translation>噪声预留</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>深度上限</translation>
    </message>
    <message>
        <source>%1 % of %2</source>
        <translation>%1 %（共 %2 个）</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试试</translation>
    </message>
    <message>
        <source>The whole range</source>
        <translation>整个范围</translation>
    </message>
    <message>
        <source>Every input</source>
        <translation>所有输入</translation>
    </message>
    <message>
        <source>%1 would take at most %2.</source>
        <translation>%1至多需要 %2。</translation>
    </message>
    <message>
        <source>%1 would take at most %2, which is %3 less.</source>
        <translation>%1至多需要 %2，少 %3 个。</translation>
    </message>
    <message>
        <source>%1 would err by at most &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1：误差至多为 &lt;b&gt;%2&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>all %1 samples</source>
        <translation>全部 %1 个样本</translation>
    </message>
    <message>
        <source>ranges by layer</source>
        <translation>按层的范围</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>裕度 %1</translation>
    </message>
    <message>
        <source>With %1 no sample was seen to escape, in %2.</source>
        <translation>采用%1时未见样本越界，需要 %2。</translation>
    </message>
    <message>
        <source>Ten times the δ&lt;sub&gt;y&lt;/sub&gt; saves %1.</source>
        <translation>δ&lt;sub&gt;y&lt;/sub&gt; 放大十倍可节省 %1。</translation>
    </message>
    <message>
        <source>Covering the samples alone, at δ&lt;sub&gt;x&lt;/sub&gt; = 0, saves %1.</source>
        <translation>取 δ&lt;sub&gt;x&lt;/sub&gt; = 0、只覆盖样本本身，可节省 %1。</translation>
    </message>
    <message>
        <source>Covering only %1 % of the samples saves %2.</source>
        <translation>只覆盖 %1 % 的样本可节省 %2。</translation>
    </message>
    <message>
        <source>Ten times the δ&lt;sub&gt;ε&lt;/sub&gt; saves %1.</source>
        <translation>δ&lt;sub&gt;ε&lt;/sub&gt; 放大十倍可节省 %1。</translation>
    </message>
    <message>
        <source>Average pooling takes none.</source>
        <translation>平均池化不占用层级。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>No layer stands out. One fewer would save about %1.</source>
        <translation>没有哪一层特别突出。少一层约可节省 %1。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>estimate: the costliest covered sample</source>
        <translation>估计：被覆盖的代价最高的样本</translation>
    </message>
    <message>
        <source>Input radius δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>输入半径 δ&lt;sub&gt;x&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>the whole box</source>
        <translation>整个区间盒</translation>
    </message>
    <message>
        <source>no design for %1</source>
        <translation>%1 无设计</translation>
    </message>
    <message>
        <source>Cost against δ&lt;sub&gt;x&lt;/sub&gt;</source>
        <translation>代价随 δ&lt;sub&gt;x&lt;/sub&gt; 的变化</translation>
    </message>
    <message>
        <source>Cost against δ&lt;sub&gt;y&lt;/sub&gt;</source>
        <translation>代价随 δ&lt;sub&gt;y&lt;/sub&gt; 的变化</translation>
    </message>
    <message>
        <source>samples, measured</source>
        <translation>样本，实测</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>present</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>&lt;i&gt;p&lt;/i&gt; in %1 levels</source>
        <translation>&lt;i&gt;p&lt;/i&gt;，%1 个层级</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>采样值</translation>
    </message>
    <message>
        <source>The allocation rule</source>
        <translation>分配规则</translation>
    </message>
    <message>
        <source>ε against &lt;i&gt;L&lt;/i&gt;</source>
        <translation>ε 与 &lt;i&gt;L&lt;/i&gt; 的关系</translation>
    </message>
    <message>
        <source>&lt;i&gt;L&lt;/i&gt; over the range&apos;s cost &lt;i&gt;C&lt;/i&gt;</source>
        <translation>&lt;i&gt;L&lt;/i&gt; 除以范围的代价 &lt;i&gt;C&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Lipschitz constant &lt;i&gt;L&lt;/i&gt;</source>
        <translation>利普希茨常数 &lt;i&gt;L&lt;/i&gt;</translation>
    </message>
    <message>
        <source>other layers</source>
        <translation>其他层</translation>
    </message>
    <message>
        <source>wider ranges lie higher</source>
        <translation>范围越宽，位置越高</translation>
    </message>
    <message>
        <source>from %1 or less to %2, logarithmic</source>
        <translation>从 %1 及以下到 %2，对数刻度</translation>
    </message>
    <message>
        <source>grey is 0</source>
        <translation>灰色为 0</translation>
    </message>
    <message>
        <source>Channels %1 to %2 of %3, row by row</source>
        <translation>通道 %1 至 %2（共 %3 个），逐行排列</translation>
    </message>
    <message>
        <source>Layers that it drives</source>
        <translation>它抬高代价的层</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>median sample</source>
        <translation>中位样本</translation>
    </message>
    <message>
        <source>budget for all</source>
        <translation>全体的预算</translation>
    </message>
    <message>
        <source>most above the median in layer %1</source>
        <translation>第 %1 层高出中位数最多</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>no design</source>
        <translation>无设计</translation>
    </message>
    <message>
        <source>%1 measured</source>
        <translation>%1（实测）</translation>
    </message>
    <message>
        <source>%1: a first search found no design.</source>
        <translation>%1：初步搜索未找到设计。</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 of %2 levels&lt;/b&gt;</source>
        <translation>&lt;b&gt;%2 个层级中的 %1 个&lt;/b&gt;</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 占用 %2。</translation>
    </message>
    <message>
        <source>The MaxPool takes %1.</source>
        <translation>MaxPool 占用 %1。</translation>
    </message>
    <message>
        <source>The %1 MaxPools take %2.</source>
        <translation>%1 个 MaxPool 占用 %2。</translation>
    </message>
    <message>
        <source>%1, with an error up to %2</source>
        <translation>%1，误差可达 %2</translation>
    </message>
    <message>
        <source>A box holds no samples to learn from. Choose other data.</source>
        <translation>区间盒中没有可供学习的样本。请选择其他数据。</translation>
    </message>
    <message>
        <source>The original takes %1 on this box.</source>
        <translation>原网络在此区间盒上需要 %1。</translation>
    </message>
    <message>
        <source>The original has no design on this box.</source>
        <translation>原网络在此区间盒上没有设计。</translation>
    </message>
    <message>
        <source>Epoch %1 of %2, on %3 samples.</source>
        <translation>第 %1 轮，共 %2 轮，%3 个样本。</translation>
    </message>
    <message>
        <source>The latest design took %1.</source>
        <translation>最近的设计需要 %1。</translation>
    </message>
    <message>
        <source>No design was found for the tuned network.</source>
        <translation>没有为微调后的网络找到设计。</translation>
    </message>
    <message>
        <source>every input in the box</source>
        <translation>区间盒内的所有输入</translation>
    </message>
    <message>
        <source>For %1, its polynomials keep every output within &lt;b&gt;%2&lt;/b&gt; of the &lt;b&gt;tuned&lt;/b&gt; network’s.</source>
        <translation>对于%1，多项式使每个输出与&lt;b&gt;微调后&lt;/b&gt;网络的输出相差不超过 &lt;b&gt;%2&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>&lt;b&gt;It is a new network&lt;/b&gt;: nothing is proven about its distance from the original.</source>
        <translation>&lt;b&gt;这是一个新网络&lt;/b&gt;：它与原网络的距离未经证明。</translation>
    </message>
    <message>
        <source>It gets %1 % of %2 test samples right, and the original %3 %.</source>
        <translation>它在 %2 个测试样本上的正确率为 %1 %，原网络为 %3 %。</translation>
    </message>
    <message>
        <source>They choose the same class for %1 %.</source>
        <translation>两者对 %1 % 的样本给出相同的类别。</translation>
    </message>
    <message>
        <source>✔ Tuned and certified</source>
        <translation>✔ 已微调并认证</translation>
    </message>
    <message>
        <source>✘ Levels not reached</source>
        <translation>✘ 未达到目标层级</translation>
    </message>
    <message>
        <source>Test samples outside the box, which have no guarantee: %1.</source>
        <translation>位于区间盒之外、没有保证的测试样本：%1。</translation>
    </message>
    <message>
        <source>It does much worse than the original. Give it more levels, epochs or samples.</source>
        <translation>它比原网络差很多。请增加层级、轮数或样本。</translation>
    </message>
    <message>
        <source>✘ Diverged</source>
        <translation>✘ 已发散</translation>
    </message>
    <message>
        <source>Try a smaller learning rate, under More.</source>
        <translation>请在“更多”中尝试更小的学习率。</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>正在微调…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Reading the data, and finding what the original takes.</source>
        <translation>正在读取数据并计算原网络的开销。</translation>
    </message>
    <message>
        <source>Not tuned yet</source>
        <translation>尚未微调</translation>
    </message>
    <message>
        <source>Tuning trains the open network on until its design for the whole box fits the levels. Choose them, and press Tune.</source>
        <translation>微调会继续训练当前网络，直到它在整个区间盒上的设计不超过指定层级。请选择层级数，然后点击“微调”。</translation>
    </message>
    <message>
        <source>Tuning needs a network, and samples or a box.</source>
        <translation>微调需要网络，以及样本或区间盒。</translation>
    </message>
    <message>
        <source>The tuned network is now the open one.</source>
        <translation>当前打开的是微调后的网络。</translation>
    </message>
    <message>
        <source>The network or the settings have changed. This tuning of %1 stays until you press Tune.</source>
        <translation>网络或设置已更改。在点击“微调”之前，%1 的这次微调结果会保留。</translation>
    </message>
    <message>
        <source>Tuning aims at %1 for the whole box, in a new network.</source>
        <translation>微调的目标是用新网络在整个区间盒上只需 %1。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Trained polynomial, on these %1 samples alone: no bound proven</source>
        <translation>直接训练的多项式网络，仅用这 %1 个样本：未证明误差界</translation>
    </message>
    <message>
        <source>every input</source>
        <translation>所有输入</translation>
    </message>
    <message>
        <source>Converted: proven within %1 of the original, for %2</source>
        <translation>转换：已证明与原网络相差不超过 %1，适用于%2</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Tuned: proven within %1 of the new network, for %2</source>
        <translation>微调：已证明与新网络相差不超过 %1，适用于%2</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Converted: proven within %1 of the original, on %2 samples only</source>
        <translation>转换：已证明与原网络相差不超过 %1，仅限 %2 个样本</translation>
    </message>
    <message>
        <source>the original has no design for the box</source>
        <translation>原网络在区间盒上没有设计</translation>
    </message>
    <message>
        <source>OpenFHE levels, without the linear layers</source>
        <translation>OpenFHE 层级（不含线性层）</translation>
    </message>
    <message>
        <source>Ranges over the box</source>
        <translation>区间盒上的范围</translation>
    </message>
    <message>
        <source>Fits the levels</source>
        <translation>层级足够</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Distance from the original</source>
        <translation>与原网络的距离</translation>
    </message>
    <message>
        <source>Share of the outputs’ spread</source>
        <translation>占输出离散度的比例</translation>
    </message>
    <message>
        <source>Agreement with the original</source>
        <translation>与原网络的一致率</translation>
    </message>
    <message>
        <source>Same class (%)</source>
        <translation>类别相同（%）</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>微调后</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原网络</translation>
    </message>
    <message>
        <source>On %1 test samples, their outputs differ by %2 (root mean square), and by up to %3.</source>
        <translation>在 %1 个测试样本上，两者的输出相差 %2（均方根），最多相差 %3。</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>The client&apos;s sample</source>
        <translation>客户端的样本</translation>
    </message>
    <message>
        <source>What the server sees</source>
        <translation>服务器所见</translation>
    </message>
    <message>
        <source>Decrypted outputs</source>
        <translation>解密后的输出</translation>
    </message>
    <message>
        <source>decrypted</source>
        <translation>解密结果</translation>
    </message>
    <message>
        <source>Levels left</source>
        <translation>剩余层级</translation>
    </message>
    <message>
        <source>Layers done</source>
        <translation>已完成的层</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>a bootstrap restores them</source>
        <translation>自举可恢复层级</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>估计耗时</translation>
    </message>
    <message>
        <source>Layer (0 is the keys, the last the outputs)</source>
        <translation>层（0 为密钥，最后为输出）</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>polynomials</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>bootstraps</source>
        <translation>自举</translation>
    </message>
    <message>
        <source>Estimated memory</source>
        <translation>估计内存</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>ciphertexts</source>
        <translation>密文</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>Lower δ&lt;sub&gt;ε&lt;/sub&gt;, and watch the triangles sink towards the circles.</source>
        <translation>降低 δ&lt;sub&gt;ε&lt;/sub&gt;，观察三角形向圆点下沉。</translation>
    </message>
    <message>
        <source>No output may move by more than δ&lt;sub&gt;y&lt;/sub&gt; = %1, and all neurons share that budget. A neuron&apos;s Lipschitz constant &lt;i&gt;L&lt;/i&gt; bounds how strongly its error moves an output, so a large &lt;i&gt;L&lt;/i&gt; gets a small error ε (left). The points scatter because a range that costs more to fit earns more error too. Divide &lt;i&gt;L&lt;/i&gt; by that cost &lt;i&gt;C&lt;/i&gt;, and they line up (right). Here ε runs from %2 to %3.</source>
        <translation>任何输出的变化都不得超过 δ&lt;sub&gt;y&lt;/sub&gt; = %1，所有神经元共享这一预算。神经元的 Lipschitz 常数 &lt;i&gt;L&lt;/i&gt; 限定了其误差对输出的影响，因此 &lt;i&gt;L&lt;/i&gt; 大的神经元得到的误差 ε 小（左图）。各点之所以分散，是因为拟合代价更高的范围也会得到更多误差。将 &lt;i&gt;L&lt;/i&gt; 除以该代价 &lt;i&gt;C&lt;/i&gt;，各点便排成一线（右图）。此处 ε 从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Raise δ&lt;sub&gt;y&lt;/sub&gt; tenfold, and see every ε follow.</source>
        <translation>将 δ&lt;sub&gt;y&lt;/sub&gt; 增大十倍，观察每个 ε 随之变化。</translation>
    </message>
    <message>
        <source>Levels and composites</source>
        <translation>层级与复合多项式</translation>
    </message>
    <message>
        <source>Lower δ&lt;sub&gt;y&lt;/sub&gt; tenfold. It costs only a few levels a layer.</source>
        <translation>将 δ&lt;sub&gt;y&lt;/sub&gt; 缩小十倍，每层只多用几个层级。</translation>
    </message>
    <message>
        <source>An input that escapes</source>
        <translation>一个越界的输入</translation>
    </message>
    <message>
        <source>So far the proof covers only inputs within δ&lt;sub&gt;x&lt;/sub&gt; of the samples, here %1 green squares. Another input may push a neuron out of the interval that its polynomial fits. It &lt;i&gt;escapes&lt;/i&gt;: the output is garbage, and under encryption the server cannot notice. Of %3 test points, %2 escape, although the certificate is true.</source>
        <translation>到目前为止，证明只覆盖与样本相距不超过 δ&lt;sub&gt;x&lt;/sub&gt; 的输入，即此处的 %1 个绿色方块。其他输入可能把神经元推出其多项式的拟合区间，这就是&lt;i&gt;越界&lt;/i&gt;：输出毫无意义，而在加密状态下服务器无法察觉。%3 个测试点中有 %2 个越界，尽管证书是正确的。</translation>
    </message>
    <message>
        <source>Raise the margin, and watch the escapes retreat. It proves nothing more.</source>
        <translation>增大余量，观察越界区域后退。但这并没有证明更多。</translation>
    </message>
    <message>
        <source>A certificate for every input</source>
        <translation>覆盖所有输入的证书</translation>
    </message>
    <message>
        <source>Click the point at δ&lt;sub&gt;x&lt;/sub&gt; = 0, and compare the verdicts.</source>
        <translation>点击 δ&lt;sub&gt;x&lt;/sub&gt; = 0 处的点，比较两个结论。</translation>
    </message>
    <message>
        <source>Tuning makes the network cheap</source>
        <translation>微调降低网络的代价</translation>
    </message>
    <message>
        <source>The network was never trained to be encrypted. Tuning swaps its ReLUs for smooth GELUs, and trains on with a penalty until every range is narrow enough for a short polynomial. For every input, the original takes %1 levels at %2% accuracy, and the tuned network %3 at %4%. It is a new network, and the certificate is about that one.</source>
        <translation>这个网络并非为加密而训练。微调把 ReLU 换成光滑的 GELU，并加上惩罚项继续训练，直到每个范围都窄到可用低次多项式。对所有输入，原网络需要 %1 个层级，准确率为 %2%；微调后的网络需要 %3 个，准确率为 %4%。这是一个新网络，证书针对的是它。</translation>
    </message>
    <message>
        <source>Ask for fewer levels, press Tune, and see what accuracy it costs.</source>
        <translation>要求更少的层级，点击“微调”，看看会损失多少准确率。</translation>
    </message>
    <message>
        <source>The encrypted run</source>
        <translation>加密运行</translation>
    </message>
    <message>
        <source>This larger network was tuned to %1 levels for every image. So few need no &lt;i&gt;bootstrap&lt;/i&gt;, the slow step that refills a ciphertext&apos;s levels. The client encrypts an image, the server computes on numbers that look like noise, and only the client can read the answer. That should take about %2 and %3. The polynomials&apos; error is proven; the encryption&apos;s own noise is measured.</source>
        <translation>这个更大的网络已微调至对所有图像只需 %1 个层级。这么少的层级无需&lt;i&gt;自举&lt;/i&gt;，即为密文补充层级的缓慢步骤。客户端加密一张图像，服务器在看似噪声的数上计算，只有客户端能读出答案。这大约需要 %2 和 %3。多项式的误差已获证明；加密本身的噪声是实测的。</translation>
    </message>
    <message>
        <source>ULD-Net is the other road. It approximates nothing, but trains a network whose activations are polynomials of low degree. Those blow up large values, so each sample is normalised by its own variance. That needs 1/√&lt;i&gt;x&lt;/i&gt;, which PolyNorm replaces by a quadratic &lt;i&gt;g&lt;/i&gt; that is safe in a limited region. The network is far shallower under encryption, but no error bound is proven for it.</source>
        <translation>ULD-Net 是另一条路。它不做近似，而是直接训练激活函数为低次多项式的网络。这类多项式会放大较大的值，因此每个样本都按自身方差归一化。这需要 1/√&lt;i&gt;x&lt;/i&gt;，PolyNorm 用在有限区域内安全的二次式 &lt;i&gt;g&lt;/i&gt; 代替它。该网络在加密下浅得多，但没有已证明的误差界。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>The axis “%1” cannot run from %2 to %3.</source>
        <translation>坐标轴“%1”不能从 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1 It is logarithmic, so its limits are above 0.</source>
        <translation>%1 它是对数轴，因此界限必须大于 0。</translation>
    </message>
    <message>
        <source>Some values lie beyond the axes.</source>
        <translation>部分数值超出坐标轴范围。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>All else is as in (a).</source>
        <translation>其余同 (a)。</translation>
    </message>
    <message>
        <source>LaTeX, two columns wide</source>
        <translation>LaTeX，双栏宽</translation>
    </message>
    <message>
        <source>LaTeX, one column wide</source>
        <translation>LaTeX，单栏宽</translation>
    </message>
    <message>
        <source>Zeros are left out: %1.</source>
        <translation>已略去零值：%1。</translation>
    </message>
    <message>
        <source>%1, in the order of the series</source>
        <translation>%1（按序列顺序）</translation>
    </message>
    <message>
        <source>Boxes span the quartiles of a layer&apos;s neurons, and whiskers reach the extremes.</source>
        <translation>箱体表示一层神经元的四分位范围，须线延伸至极值。</translation>
    </message>
    <message>
        <source>Each curve runs through a layer&apos;s neurons in ascending order.</source>
        <translation>每条曲线按升序经过一层的各个神经元。</translation>
    </message>
    <message>
        <source>Stable neurons need no polynomial and are left out: %1.</source>
        <translation>稳定神经元无需多项式，已略去：%1。</translation>
    </message>
    <message>
        <source>one sample</source>
        <translation>一个样本</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>Exceptions: %1.</source>
        <translation>例外：%1。</translation>
    </message>
    <message>
        <source>All series: %1.</source>
        <translation>所有序列：%1。</translation>
    </message>
    <message>
        <source>one pass at δ&lt;sub&gt;ε&lt;/sub&gt; = %1</source>
        <translation>δ&lt;sub&gt;ε&lt;/sub&gt; = %1 下的单遍计算</translation>
    </message>
    <message>
        <source>They fit ReLU from %1 to %2. Below are their errors, with markers at the alternation points.</source>
        <translation>它们在 %1 到 %2 上拟合 ReLU。下方是其误差，标记处为交错点。</translation>
    </message>
    <message>
        <source>Markers are proven bounds on ranges of width %1, and lines the estimate &lt;i&gt;C&lt;/i&gt;/&lt;i&gt;d&lt;/i&gt; for degree &lt;i&gt;d&lt;/i&gt;.</source>
        <translation>标记为宽度 %1 的范围上已证明的界，曲线为次数 &lt;i&gt;d&lt;/i&gt; 的估计值 &lt;i&gt;C&lt;/i&gt;/&lt;i&gt;d&lt;/i&gt;。</translation>
    </message>
    <message>
        <source>A polynomial must fit every value that its neuron can receive. Even around one image that is a range, since each input may stray by δ&lt;sub&gt;x&lt;/sub&gt; and each earlier activation may err. If all err by δ&lt;sub&gt;ε&lt;/sub&gt; (triangles), the widest range grows from %1 in the first layer to %2 in the last. The refined series (circles) allows only the errors that LiGAR really hands out, which are tiny or none, so it ends at %3. Step 5 shows how it gets there, and step 7 why the verdict warns.</source>
        <translation>多项式必须拟合其神经元可能收到的每一个值。即使只围绕一张图像，这也是一个范围，因为每个输入可偏离 δ&lt;sub&gt;x&lt;/sub&gt;，之前的每个激活也可能有误差。若它们的误差都是 δ&lt;sub&gt;ε&lt;/sub&gt;（三角形），最宽的范围会从第一层的 %1 增至最后一层的 %2。细化后的序列（圆点）只允许 LiGAR 实际分配的误差，这些误差极小或为零，因此最终只有 %3。第 5 步将说明其过程，第 7 步将说明结论为何给出警告。</translation>
    </message>
    <message>
        <source>As one polynomial, the hardest neuron would need a degree near %1. Nobody builds that. Encryption pays for &lt;i&gt;levels&lt;/i&gt;, the multiplications in a row, and each level doubles the degree within reach. A &lt;i&gt;composite&lt;/i&gt; feeds small polynomials into each other, and together they make a sharp step at 0. Layer %2 chains %3 stages in %4 levels, and the whole network takes %5.</source>
        <translation>若只用一个多项式，最难的神经元需要约 %1 次。没有人这样做。加密的代价取决于&lt;i&gt;层级&lt;/i&gt;，即连续乘法的次数，而每多一个层级，可达到的次数就翻一倍。&lt;i&gt;复合多项式&lt;/i&gt;把小多项式逐级代入，合起来在 0 处形成陡峭的阶跃。第 %2 层串联 %3 级，用 %4 个层级，整个网络共用 %5 个。</translation>
    </message>
    <message>
        <source>A larger δ&lt;sub&gt;x&lt;/sub&gt; covers more inputs, and costs levels because the ranges widen. But pixels lie between 0 and 1, so the curve has an end: the whole box. Its certificate covers every image that there is, and none can escape. That takes %1 levels. One box is bounded more carefully than many samples, so it can even cost less than a large δ&lt;sub&gt;x&lt;/sub&gt;.</source>
        <translation>更大的 δ&lt;sub&gt;x&lt;/sub&gt; 覆盖更多输入，但范围变宽，因而需要更多层级。不过像素介于 0 和 1 之间，所以曲线有终点：整个区间盒。它的证书覆盖一切可能的图像，没有任何图像会越界。这需要 %1 个层级。单个区间盒的界比大量样本算得更精细，因此代价甚至可能低于较大的 δ&lt;sub&gt;x&lt;/sub&gt;。</translation>
    </message>
    <message>
        <source>Range / allowed</source>
        <translation>范围 / 允许值</translation>
    </message>
    <message>
        <source>Press Run Encrypted, and compare the decrypted outputs with the tuned network&apos;s.</source>
        <translation>点击“加密运行”，将解密后的输出与微调后网络的输出比较。</translation>
    </message>
    <message>
        <source>✘ Much worse than the original</source>
        <translation>✘ 远差于原网络</translation>
    </message>
    <message>
        <source>Classes with too few samples to judge: %1.</source>
        <translation>样本太少而无法判断的类别：%1。</translation>
    </message>
    <message>
        <source>No design fits the depth limit of %1.</source>
        <translation>没有设计能满足深度上限 %1。</translation>
    </message>
    <message>
        <source>network, in plaintext</source>
        <translation>网络（明文）</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>已覆盖</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>Lipschitz</source>
        <translation>利普希茨</translation>
    </message>
    <message>
        <source>Least ε</source>
        <translation>最小 ε</translation>
    </message>
    <message>
        <source>Largest ε</source>
        <translation>最大 ε</translation>
    </message>
    <message>
        <source>Degree
estimate</source>
        <translation>次数
估计</translation>
    </message>
    <message>
        <source>Error
random</source>
        <translation>误差
随机</translation>
    </message>
    <message>
        <source>Error
worst found</source>
        <translation>误差
已发现的最差</translation>
    </message>
    <message>
        <source>Accuracy
original</source>
        <translation>准确率
原始</translation>
    </message>
    <message>
        <source>Accuracy
random</source>
        <translation>准确率
随机</translation>
    </message>
    <message>
        <source>Accuracy
worst found</source>
        <translation>准确率
已发现的最差</translation>
    </message>
    <message>
        <source>not certified</source>
        <translation>未认证</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Stable neurons</source>
        <translation>稳定神经元</translation>
    </message>
    <message>
        <source>Measured error and accuracy of the abstracted network</source>
        <translation>抽象网络的实测误差与准确率</translation>
    </message>
    <message>
        <source>Certified budget per layer</source>
        <translation>每层的认证预算</translation>
    </message>
    <message>
        <source>Certified budget per neuron</source>
        <translation>每个神经元的认证预算</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层级数</translation>
    </message>
    <message>
        <source>Total
degree</source>
        <translation>总
次数</translation>
    </message>
    <message>
        <source>Certified
error</source>
        <translation>认证
误差</translation>
    </message>
    <message>
        <source>Cost of each run</source>
        <translation>各次运行的代价</translation>
    </message>
    <message>
        <source>no design</source>
        <translation>无设计</translation>
    </message>
</context>
<context>
    <name>ligar::AdviceList</name>
    <message>
        <source>What to change</source>
        <translation>可以改什么</translation>
    </message>
</context>
<context>
    <name>ligar::BudgetVerdict</name>
    <message>
        <source>No result yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>The faded plots belong to earlier parameters.</source>
        <translation>淡化的图表对应先前的参数。</translation>
    </message>
    <message>
        <source>✘ Not certified</source>
        <translation>✘ 未认证</translation>
    </message>
    <message>
        <source>⚠ %1, but only as a budget</source>
        <translation>⚠ %1，但仅限于预算</translation>
    </message>
    <message>
        <source>No polynomials meet it.</source>
        <translation>没有多项式能满足它。</translation>
    </message>
    <message>
        <source>⚠ %1 only</source>
        <translation>⚠ %1，仅此而已</translation>
    </message>
    <message>
        <source>With the polynomials, %1 of %2 test samples exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>使用多项式后，%2 个测试样本中有 %1 个超过 δ&lt;sub&gt;y&lt;/sub&gt;。</translation>
    </message>
    <message>
        <source>total degree %1</source>
        <translation>总次数 %1</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1（未完成）</translation>
    </message>
    <message>
        <source>Open a network or an example from the File menu, or drop files.</source>
        <translation>请从“文件”菜单打开网络或示例，或拖入文件。</translation>
    </message>
    <message>
        <source>Open or drop samples for this network, or give a box in File ▸ Input Options.</source>
        <translation>请打开或拖入此网络的样本，或在“文件 ▸ 输入选项”中给出区间盒。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The run ended early. Move a slider or press Restart.</source>
        <translation>运行提前结束。请移动滑块或点击“重新开始”。</translation>
    </message>
    <message>
        <source>The plots show a first look at the bounds. Nothing is guaranteed yet.</source>
        <translation>图表显示的是界的初步结果，尚无任何保证。</translation>
    </message>
    <message>
        <source>The allocation is from the first %1 of %2 samples, and guarantees nothing. The total degree for those is about &lt;b&gt;%3&lt;/b&gt;; all may need far more.</source>
        <translation>此分配基于 %2 个样本中的前 %1 个，不提供任何保证。这些样本的总次数约为 &lt;b&gt;%3&lt;/b&gt;；全部样本所需的可能远高于此。</translation>
    </message>
    <message>
        <source>%1 &lt;b&gt;except the costliest %2&lt;/b&gt; (no. %3)</source>
        <translation>%1（&lt;b&gt;代价最高的 %2 个除外&lt;/b&gt;，编号 %3）</translation>
    </message>
    <message>
        <source>If each activation errs by at most its ε, no output moves by more than &lt;b&gt;%1&lt;/b&gt;, for %2.</source>
        <translation>若每个激活的误差不超过其 ε，则对于%2，任何输出的变化都不超过 &lt;b&gt;%1&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>Stable neurons: %1 of %2</source>
        <translation>稳定神经元：%1 / %2</translation>
    </message>
    <message>
        <source>Worst error found: %1, certified: %2</source>
        <translation>已发现的最大误差：%1，认证值：%2</translation>
    </message>
    <message>
        <source>δ&lt;sub&gt;ε&lt;/sub&gt; caps the error of %1 of the neurons. Raise it for a cheaper budget.</source>
        <translation>δ&lt;sub&gt;ε&lt;/sub&gt; 限制了 %1 个神经元的误差。调高它可降低预算代价。</translation>
    </message>
    <message>
        <source>computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>not certified</source>
        <translation>未认证</translation>
    </message>
    <message>
        <source>Paper&apos;s method, none left out: %1</source>
        <translation>论文方法（不排除样本）：%1</translation>
    </message>
    <message>
        <source>Paper&apos;s method: %1</source>
        <translation>论文方法：%1</translation>
    </message>
    <message>
        <source>A few samples carry nearly all the cost. Try a coverage of %1 %.</source>
        <translation>少数样本占了几乎全部代价。可尝试 %1 % 的覆盖率。</translation>
    </message>
    <message>
        <source>Within the depth limit they err by up to &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>在深度上限内，它们的误差可达 &lt;b&gt;%1&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>With the polynomials, %1 of the %2 samples exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>使用多项式后，这 %2 个样本中有 %1 个超过 δ&lt;sub&gt;y&lt;/sub&gt;。</translation>
    </message>
    <message>
        <source>The polynomials have no certificate. Only the budget has one:</source>
        <translation>这些多项式没有证书。只有预算有证书：</translation>
    </message>
</context>
<context>
    <name>ligar::ChangesPane</name>
    <message>
        <source>F&amp;rom A</source>
        <translation>从 A(&amp;R)</translation>
    </message>
    <message>
        <source>The run to start from</source>
        <translation>作为起点的运行</translation>
    </message>
    <message>
        <source>&amp;to B</source>
        <translation>到 B(&amp;T)</translation>
    </message>
    <message>
        <source>The run to compare it with</source>
        <translation>与之比较的运行</translation>
    </message>
    <message>
        <source>Parameters that differ, and results</source>
        <translation>不同的参数及结果</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Neurons whose estimated degree changed most</source>
        <translation>估计次数变化最大的神经元</translation>
    </message>
    <message>
        <source>Neurons are compared only on the open network and samples.</source>
        <translation>只有当前打开的网络和样本才能比较神经元。</translation>
    </message>
    <message>
        <source>Both have the same parameters. Move a slider, or choose another run.</source>
        <translation>两者参数相同。请移动滑块或选择其他运行。</translation>
    </message>
    <message>
        <source>Results show once both runs are certified.</source>
        <translation>两次运行均通过认证后显示结果。</translation>
    </message>
</context>
<context>
    <name>ligar::DesignControls</name>
    <message>
        <source>Margin</source>
        <translation>裕度</translation>
    </message>
    <message>
        <source>Widens each interval by this factor, for inputs that no sample covers</source>
        <translation>按此倍数加宽每个区间，以容纳样本未覆盖的输入</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>The library whose levels and multiplications are counted</source>
        <translation>按此库统计层级数和乘法次数</translation>
    </message>
    <message>
        <source>Largest degree</source>
        <translation>最高次数</translation>
    </message>
    <message>
        <source>The highest degree that one stage may have</source>
        <translation>单个阶段允许的最高次数</translation>
    </message>
    <message>
        <source>Noise reserve</source>
        <translation>噪声预留</translation>
    </message>
    <message>
        <source>The part of each neuron&apos;s ε that is kept for encryption noise</source>
        <translation>每个神经元的 ε 中为加密噪声预留的部分</translation>
    </message>
    <message>
        <source>Depth limit</source>
        <translation>深度上限</translation>
    </message>
    <message>
        <source>Asks for the least error within this total depth, instead of meeting δy</source>
        <translation>求此总深度内的最小误差，而不是满足 δy</translation>
    </message>
    <message>
        <source>Levels per bootstrap</source>
        <translation>每次自举的层级数</translation>
    </message>
    <message>
        <source>The levels that can be spent between two bootstraps</source>
        <translation>两次自举之间可用的层级数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The noise reserve stays %1. Type a number from 0 up, such as 1e-6.</source>
        <translation>噪声预留仍为 %1。请输入不小于 0 的数，例如 1e-6。</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>One range for a whole layer takes more levels, and lets fewer inputs escape. Automatic shares it where the samples are too few.</source>
        <translation>整层共用一个范围需要更多层级，但越界的输入更少。“自动”会在样本不足的层共用范围。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Classic is z·(1 + s(z))/2. Best also allows single polynomials and refitted last stages, which take fewer levels.</source>
        <translation>经典形式为 z·(1 + s(z))/2。“最佳”还允许单个多项式和重新拟合的最后阶段，所需层级更少。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>By neuron</source>
        <translation>按神经元</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Error is</source>
        <translation>误差依据</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
</context>
<context>
    <name>ligar::DesignExports</name>
    <message>
        <source>Export:</source>
        <translation>导出：</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>The polynomial network as a model in double precision</source>
        <translation>双精度的多项式网络模型</translation>
    </message>
    <message>
        <source>A C++ header with each layer&apos;s activation</source>
        <translation>包含各层激活函数的 C++ 头文件</translation>
    </message>
    <message>
        <source>A Go file with each layer&apos;s activation</source>
        <translation>包含各层激活函数的 Go 文件</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>This design fails on unseen inputs</source>
        <translation>此设计在未见过的输入上失效</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>The coefficients and scales. “ligar verify” proves a certified design again.</source>
        <translation>系数和缩放因子。“ligar verify”可重新证明已认证的设计。</translation>
    </message>
    <message>
        <source>Of %1 held-out samples, %2 leave a polynomial&apos;s interval and %3 err by more than δy. No certificate covers such inputs, and under encryption nobody can notice them.</source>
        <translation>%1 个测试样本中，%2 个越出多项式的区间，%3 个误差超过 δy。没有证书涵盖这类输入，且加密后无人能察觉它们。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Go modules for a client and a server, which run the whole network encrypted</source>
        <translation>客户端与服务器的 Go 模块，可加密运行整个网络</translation>
    </message>
    <message>
        <source>This design covers only its samples</source>
        <translation>此设计仅覆盖其样本</translation>
    </message>
    <message>
        <source>The client cannot tell whether an input is in range. One that is not gives a wrong result. Choose Every input to export a program that checks.</source>
        <translation>客户端无法判断输入是否在范围内。超出范围的输入会得到错误结果。请认证所有输入，以导出会做此检查的程序。</translation>
    </message>
</context>
<context>
    <name>ligar::DesignVerdict</name>
    <message>
        <source>✘ Not certified</source>
        <translation>✘ 未认证</translation>
    </message>
    <message>
        <source>No design yet</source>
        <translation>尚无设计</translation>
    </message>
    <message>
        <source>The faded plots belong to earlier parameters.</source>
        <translation>淡化的图表对应先前的参数。</translation>
    </message>
    <message>
        <source>Open a network and samples to design their polynomials.</source>
        <translation>请打开网络和样本以设计多项式。</translation>
    </message>
    <message>
        <source>Designing and proving the polynomials…</source>
        <translation>正在设计并证明多项式…</translation>
    </message>
    <message>
        <source>Running the polynomial network on the held-out samples…</source>
        <translation>正在测试样本上运行多项式网络…</translation>
    </message>
    <message>
        <source>Stopped. Press Restart, or change a parameter.</source>
        <translation>已停止。请点击“重新开始”或更改参数。</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>%1 &lt;b&gt;except the costliest %2&lt;/b&gt;</source>
        <translation>%1（&lt;b&gt;代价最高的 %2 个除外&lt;/b&gt;）</translation>
    </message>
    <message>
        <source>Within the depth limit, no output of the polynomial network errs by more than &lt;b&gt;%1&lt;/b&gt;, for %2.</source>
        <translation>在深度上限内，对于%2，多项式网络的任何输出误差都不超过 &lt;b&gt;%1&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>No output of the polynomial network errs by more than &lt;b&gt;%1&lt;/b&gt; (δ&lt;sub&gt;y&lt;/sub&gt; = %2), for %3.</source>
        <translation>对于%3，多项式网络的任何输出误差都不超过 &lt;b&gt;%1&lt;/b&gt;（δ&lt;sub&gt;y&lt;/sub&gt; = %2）。</translation>
    </message>
    <message>
        <source>That allows for noise of %1 in each activation.</source>
        <translation>其中已计入每个激活 %1 的噪声。</translation>
    </message>
    <message>
        <source>Other inputs have no guarantee. To measure how they fare, use File ▸ Open Test Data.</source>
        <translation>其他输入没有保证。要测量其表现，请使用“文件 ▸ 打开测试数据”。</translation>
    </message>
    <message>
        <source>Measured on %1 held-out samples: &lt;b&gt;%2&lt;/b&gt; escape an interval and &lt;b&gt;%3&lt;/b&gt; exceed δ&lt;sub&gt;y&lt;/sub&gt;. With %4 % confidence each, those rates are at most %5 % and %6 %.</source>
        <translation>在 %1 个测试样本上测得：&lt;b&gt;%2&lt;/b&gt; 个越出区间，&lt;b&gt;%3&lt;/b&gt; 个超过 δ&lt;sub&gt;y&lt;/sub&gt;。在各 %4 % 的置信度下，这两个比率至多为 %5 % 和 %6 %。</translation>
    </message>
    <message>
        <source>Accuracy: %1 % before, %2 % after.</source>
        <translation>准确率：替换前 %1 %，替换后 %2 %。</translation>
    </message>
    <message>
        <source>This design needs at least %1 levels per bootstrap.</source>
        <translation>此设计每次自举至少需要 %1 个层级。</translation>
    </message>
    <message>
        <source>⚠ %1 only</source>
        <translation>⚠ %1，仅此而已</translation>
    </message>
    <message>
        <source>Looking for a better design with tighter bounds…</source>
        <translation>正在用更紧的界寻找更好的设计…</translation>
    </message>
    <message>
        <source>The worst error found is %1.</source>
        <translation>找到的最大误差为 %1。</translation>
    </message>
    <message>
        <source>On %1 test samples the largest error is %2.</source>
        <translation>在 %1 个测试样本上，最大误差为 %2。</translation>
    </message>
    <message>
        <source>below %1 %</source>
        <translation>低于 %1 %</translation>
    </message>
    <message>
        <source>about %1 %</source>
        <translation>约 %1 %</translation>
    </message>
    <message>
        <source>Estimated escape rate: &lt;b&gt;%1&lt;/b&gt;, as %2 of the %3 samples escape a design on the rest.</source>
        <translation>估计越界率：&lt;b&gt;%1&lt;/b&gt;，因为 %3 个样本中有 %2 个会在基于其余样本的设计中越界。</translation>
    </message>
    <message>
        <source>Layers with one shared range: %1.</source>
        <translation>共用一个范围的层数：%1。</translation>
    </message>
    <message>
        <source>⚠ Measured, and not proven</source>
        <translation>⚠ 实测，未经证明</translation>
    </message>
    <message>
        <source>◇ Measured, and not proven</source>
        <translation>◇ 实测，未经证明</translation>
    </message>
    <message>
        <source>✘ No measured design</source>
        <translation>✘ 没有实测设计</translation>
    </message>
    <message>
        <source>Running polynomials on the samples…</source>
        <translation>正在样本上运行多项式…</translation>
    </message>
    <message>
        <source>%1 and one corner of each one&apos;s region</source>
        <translation>%1及各自区域的一个角点</translation>
    </message>
    <message>
        <source>On %1, the largest error of an output is &lt;b&gt;%2&lt;/b&gt; (δ&lt;sub&gt;y&lt;/sub&gt; = %3).</source>
        <translation>在%1上，输出的最大误差为 &lt;b&gt;%2&lt;/b&gt;（δ&lt;sub&gt;y&lt;/sub&gt; = %3）。</translation>
    </message>
    <message>
        <source>To test it on unseen inputs, use File ▸ Open Test Data.</source>
        <translation>要在未见过的输入上测试，请使用“文件 ▸ 打开测试数据”。</translation>
    </message>
    <message>
        <source>Finding the levels…</source>
        <translation>正在确定层级数…</translation>
    </message>
    <message>
        <source>%1, measured and not proven</source>
        <translation>%1，实测而未经证明</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前 %1</translation>
    </message>
    <message>
        <source>%1 (unfinished)</source>
        <translation>%1（未完成）</translation>
    </message>
    <message>
        <source>Levels with the linear layers: &lt;b&gt;%1&lt;/b&gt;. Multiplications: &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>含线性层的层级数：&lt;b&gt;%1&lt;/b&gt;。乘法次数：&lt;b&gt;%2&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>Bootstraps if one is due every %1 levels: &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>若每 %1 个层级自举一次，自举次数为 &lt;b&gt;%2&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>On the %1 samples the largest error is %2.</source>
        <translation>在这 %1 个样本上，最大误差为 %2。</translation>
    </message>
    <message>
        <source>◐ %1; test data not yet checked</source>
        <translation>◐ %1；测试数据尚未检查</translation>
    </message>
    <message>
        <source>Measured on %1 samples that the network may have been trained on: &lt;b&gt;%2&lt;/b&gt; escape an interval and &lt;b&gt;%3&lt;/b&gt; exceed δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>在网络可能用于训练的 %1 个样本上实测：&lt;b&gt;%2&lt;/b&gt; 个越出区间，&lt;b&gt;%3&lt;/b&gt; 个超过 δ&lt;sub&gt;y&lt;/sub&gt;。</translation>
    </message>
</context>
<context>
    <name>ligar::Document</name>
    <message>
        <source>Change of Parameters</source>
        <translation>更改参数</translation>
    </message>
    <message>
        <source>Change of Sweep</source>
        <translation>更改扫描</translation>
    </message>
    <message>
        <source>Pin Run</source>
        <translation>固定运行</translation>
    </message>
    <message>
        <source>Rename Pin</source>
        <translation>重命名固定项</translation>
    </message>
    <message>
        <source>Remove Pin</source>
        <translation>移除固定项</translation>
    </message>
    <message>
        <source>Merge Pins</source>
        <translation>合并固定项</translation>
    </message>
    <message>
        <source>Change of Exports</source>
        <translation>更改导出设置</translation>
    </message>
</context>
<context>
    <name>ligar::EditsForm</name>
    <message>
        <source>Lower panel</source>
        <translation>下方子图</translation>
    </message>
    <message>
        <source>The limit “%1” is no number.</source>
        <translation>界限“%1”不是数字。</translation>
    </message>
    <message>
        <source>%1: lower limit</source>
        <translation>%1：下限</translation>
    </message>
    <message>
        <source>%1: upper limit</source>
        <translation>%1：上限</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>No legend</source>
        <translation>无图例</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Series %1</source>
        <translation>序列 %1</translation>
    </message>
    <message>
        <source>The new name holds in every figure. An empty one leaves the legend.</source>
        <translation>新名称适用于所有图。留空则不在图例中显示。</translation>
    </message>
    <message>
        <source>x axis</source>
        <translation>x 轴</translation>
    </message>
    <message>
        <source>y axis</source>
        <translation>y 轴</translation>
    </message>
</context>
<context>
    <name>ligar::EncryptPage</name>
    <message>
        <source>Encrypt</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>What does it take to run encrypted?</source>
        <translation>加密运行需要多少开销？</translation>
    </message>
    <message>
        <source>Run Encrypted</source>
        <translation>加密运行</translation>
    </message>
    <message>
        <source>Makes keys, encrypts this sample, computes and decrypts</source>
        <translation>生成密钥，加密此样本，计算并解密</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Ends the run at once</source>
        <translation>立即结束运行</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>样本：</translation>
    </message>
    <message>
        <source>The one to encrypt</source>
        <translation>要加密的样本</translation>
    </message>
    <message>
        <source>Progress of the encrypted run</source>
        <translation>加密运行的进度</translation>
    </message>
    <message>
        <source>Making the keys…</source>
        <translation>正在生成密钥…</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>正在加密…</translation>
    </message>
    <message>
        <source>Decrypting…</source>
        <translation>正在解密…</translation>
    </message>
    <message>
        <source>The outputs&apos; weights…</source>
        <translation>输出层的权重…</translation>
    </message>
    <message>
        <source>Layer %1: weights…</source>
        <translation>第 %1 层：权重…</translation>
    </message>
    <message>
        <source>Layer %1: bootstrap…</source>
        <translation>第 %1 层：自举…</translation>
    </message>
    <message>
        <source>Layer %1: polynomial…</source>
        <translation>第 %1 层：多项式…</translation>
    </message>
    <message>
        <source>Not yet encrypted</source>
        <translation>尚未加密</translation>
    </message>
    <message>
        <source>Press Run Encrypted</source>
        <translation>请按“加密运行”</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>No design to run</source>
        <translation>没有可运行的设计</translation>
    </message>
</context>
<context>
    <name>ligar::EncryptionJob</name>
    <message>
        <source>Encrypted runs need the program ligar-ckks, which is written in Go. Install Go 1.24 or later, or go online so that it can be fetched, and then run “./run build”.</source>
        <translation>加密运行需要用 Go 编写的程序 ligar-ckks。请安装 Go 1.24 或更高版本，或联网以便自动获取，然后运行“./run build”。</translation>
    </message>
    <message>
        <source>Sample %1 lies outside the certified box, so it was not encrypted.</source>
        <translation>样本 %1 位于已认证的区间盒之外，因此未加密。</translation>
    </message>
    <message>
        <source>Sample %1 would leave a polynomial&apos;s interval and give garbage, so it was not encrypted. A design for every input has no such samples.</source>
        <translation>样本 %1 会超出多项式的区间并得到无意义的结果，因此未加密。针对所有输入的设计不会出现这种样本。</translation>
    </message>
    <message>
        <source>The run would need about %1 of memory, and %2 are free.</source>
        <translation>此次运行约需 %1 内存，而可用内存为 %2。</translation>
    </message>
</context>
<context>
    <name>ligar::EncryptionVerdict</name>
    <message>
        <source>This design cannot run encrypted.</source>
        <translation>此设计无法加密运行。</translation>
    </message>
    <message>
        <source>Planning the encrypted run…</source>
        <translation>正在规划加密运行…</translation>
    </message>
    <message>
        <source>✘ CKKS cannot carry this design</source>
        <translation>✘ CKKS 无法承载此设计</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;big&gt;&lt;b&gt;≈ %1 · %2&lt;/b&gt;&lt;/big&gt;&lt;/big&gt;</source>
        <translation>&lt;big&gt;&lt;big&gt;&lt;b&gt;≈ %1 · %2&lt;/b&gt;&lt;/big&gt;&lt;/big&gt;</translation>
    </message>
    <message>
        <source>Encrypted, a sample takes about &lt;b&gt;%1&lt;/b&gt; and &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>加密运行时，一个样本约需 &lt;b&gt;%1&lt;/b&gt; 和 &lt;b&gt;%2&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>The noise is estimated at &lt;b&gt;%1&lt;/b&gt;, within the %2 that the polynomials leave of δ&lt;sub&gt;y&lt;/sub&gt;. No proof covers it.</source>
        <translation>噪声估计为 &lt;b&gt;%1&lt;/b&gt;，未超过多项式在 δ&lt;sub&gt;y&lt;/sub&gt; 中留下的 %2。噪声未经证明。</translation>
    </message>
    <message>
        <source>Estimated for one sample on this machine, with the keys.</source>
        <translation>按本机上的一个样本估计，含密钥生成。</translation>
    </message>
    <message>
        <source>Estimated for one sample on a typical machine, with the keys.</source>
        <translation>按典型机器上的一个样本估计，含密钥生成。</translation>
    </message>
    <message>
        <source>128-bit CKKS in a ring of 2&lt;sup&gt;%1&lt;/sup&gt;. Levels with the linear layers: &lt;b&gt;%2&lt;/b&gt;. Bootstraps: &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>128 位安全的 CKKS，环维度为 2&lt;sup&gt;%1&lt;/sup&gt;。含线性层的层级数：&lt;b&gt;%2&lt;/b&gt;。自举次数：&lt;b&gt;%3&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>That is above δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>这超过了 δ&lt;sub&gt;y&lt;/sub&gt;。</translation>
    </message>
    <message>
        <source>The noise is estimated at %1. With the rounding of the results, that exceeds the %2 that the polynomials leave of δ&lt;sub&gt;y&lt;/sub&gt;.</source>
        <translation>噪声估计为 %1。加上结果的舍入，超过了多项式在 δ&lt;sub&gt;y&lt;/sub&gt; 中留下的 %2。</translation>
    </message>
    <message>
        <source>CKKS cannot carry these polynomials: its estimated noise does not fit within δ&lt;sub&gt;y&lt;/sub&gt;. Raise δ&lt;sub&gt;y&lt;/sub&gt;, cover fewer inputs, or tune the network.</source>
        <translation>CKKS 无法承载这些多项式：δ&lt;sub&gt;y&lt;/sub&gt; 容纳不下其估计噪声。请增大 δ&lt;sub&gt;y&lt;/sub&gt;、减少覆盖的输入，或微调网络。</translation>
    </message>
    <message>
        <source>Sample %1 took &lt;b&gt;%2&lt;/b&gt; and %3. Measured: its noise is &lt;b&gt;%4&lt;/b&gt;, and its outputs are within &lt;b&gt;%5&lt;/b&gt; of the open network&apos;s.</source>
        <translation>样本 %1 用了 &lt;b&gt;%2&lt;/b&gt; 和 %3。实测：噪声为 &lt;b&gt;%4&lt;/b&gt;，输出与当前网络相差不超过 &lt;b&gt;%5&lt;/b&gt;。</translation>
    </message>
</context>
<context>
    <name>ligar::ExchangeBar</name>
    <message>
        <source>Exchanges</source>
        <translation>交换过程</translation>
    </message>
    <message>
        <source>Show how Remez finds the fit, one exchange at a time</source>
        <translation>逐次交换地显示 Remez 如何求得拟合</translation>
    </message>
    <message>
        <source>Previous exchange</source>
        <translation>上一次交换</translation>
    </message>
    <message>
        <source>Next exchange</source>
        <translation>下一次交换</translation>
    </message>
    <message>
        <source>exchange %1 of %2</source>
        <translation>第 %1 次交换，共 %2 次</translation>
    </message>
</context>
<context>
    <name>ligar::ExportDialog</name>
    <message>
        <source>Export Figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>复制(&amp;Y)</translation>
    </message>
    <message>
        <source>Show the &amp;title</source>
        <translation>显示标题(&amp;T)</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Sans, or in LaTeX the document&apos;s</source>
        <translation>无衬线；LaTeX 中用文档字体</translation>
    </message>
    <message>
        <source>Sans</source>
        <translation>无衬线</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>衬线</translation>
    </message>
    <message>
        <source>F&amp;ont</source>
        <translation>字体(&amp;O)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Size of the text</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Copy C&amp;aption</source>
        <translation>复制图注(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Both (a) and (b), as a &amp;pair</source>
        <translation>(a) 和 (b) 成对导出(&amp;P)</translation>
    </message>
    <message>
        <source>In the window&apos;s &amp;language, not in English</source>
        <translation>使用窗口语言而非英语(&amp;L)</translation>
    </message>
</context>
<context>
    <name>ligar::FigurePage</name>
    <message>
        <source>Figure %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>Minimax polynomials</source>
        <translation>极小极大多项式</translation>
    </message>
    <message>
        <source>Ranges and Lipschitz constants</source>
        <translation>范围与利普希茨常数</translation>
    </message>
    <message>
        <source>Error allocation</source>
        <translation>误差分配</translation>
    </message>
</context>
<context>
    <name>ligar::FiguresFitPane</name>
    <message>
        <source>Chord &amp;slope</source>
        <translation>弦斜率(&amp;S)</translation>
    </message>
    <message>
        <source>u / (u − l): the share of the range that lies above 0</source>
        <translation>u / (u − l)：范围中大于 0 的部分所占比例</translation>
    </message>
    <message>
        <source>Range &amp;width</source>
        <translation>范围宽度(&amp;W)</translation>
    </message>
    <message>
        <source>u − l: the errors grow in proportion to it</source>
        <translation>u − l：误差与其成正比</translation>
    </message>
    <message>
        <source>&amp;Degrees</source>
        <translation>次数(&amp;D)</translation>
    </message>
    <message>
        <source>The degrees to fit, such as 1; 5; 20</source>
        <translation>要拟合的次数，例如 1; 5; 20</translation>
    </message>
    <message>
        <source>Give up to %1 whole degrees from 1 to %2.</source>
        <translation>请输入至多 %1 个 1 到 %2 之间的整数次数。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>ligar::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Study, or a Network, Samples and Labels</source>
        <translation>打开研究，或网络、样本和标签</translation>
    </message>
    <message>
        <source>Studies, networks, samples and labels (*.ligar *.onnx %1)</source>
        <translation>研究、网络、样本和标签 (*.ligar *.onnx %1)</translation>
    </message>
    <message>
        <source>Open S&amp;tudy…</source>
        <translation>打开研究(&amp;T)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open Test &amp;Data…</source>
        <translation>打开测试数据(&amp;D)…</translation>
    </message>
    <message>
        <source>Open Held-Out Samples and Their Labels</source>
        <translation>打开留出样本及其标签</translation>
    </message>
    <message>
        <source>Samples and labels (%1)</source>
        <translation>样本和标签 (%1)</translation>
    </message>
    <message>
        <source>&amp;Close Test Data “%1”</source>
        <translation>关闭测试数据“%1”(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close Test Data</source>
        <translation>关闭测试数据(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Study</source>
        <translation>保存研究(&amp;S)</translation>
    </message>
    <message>
        <source>Save Study &amp;As…</source>
        <translation>研究另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer</source>
        <translation>%1 不是本机上的文件</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Nothing on This Page</source>
        <translation>本页无内容</translation>
    </message>
    <message>
        <source>Open Image &amp;Folder…</source>
        <translation>打开图像文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a Folder of Images</source>
        <translation>打开图像文件夹</translation>
    </message>
    <message>
        <source>&amp;Input Options…</source>
        <translation>输入选项(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Budget per &amp;Layer…</source>
        <translation>逐层预算(&amp;L)…</translation>
    </message>
    <message>
        <source>Budget per &amp;Neuron…</source>
        <translation>逐神经元预算(&amp;N)…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;New Study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>In the &amp;Window&apos;s Language</source>
        <translation>使用窗口语言(&amp;W)</translation>
    </message>
</context>
<context>
    <name>ligar::FitPane</name>
    <message>
        <source>As n&amp;eeded</source>
        <translation>按需(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Neuron</source>
        <translation>神经元(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Degree</source>
        <translation>次数(&amp;D)</translation>
    </message>
    <message>
        <source>The degree of the polynomial &lt;i&gt;p&lt;/i&gt; that stands in for the activation σ</source>
        <translation>替代激活函数 σ 的多项式 &lt;i&gt;p&lt;/i&gt; 的次数</translation>
    </message>
    <message>
        <source>Error of the fit</source>
        <translation>拟合误差</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A stable neuron has no error.</source>
        <translation>稳定神经元没有误差。</translation>
    </message>
    <message>
        <source>illustration, misses ε</source>
        <translation>仅作示意，未达到 ε</translation>
    </message>
    <message>
        <source>This neuron&apos;s range overflowed, so there is nothing to fit.</source>
        <translation>该神经元的范围已溢出，无法拟合。</translation>
    </message>
    <message>
        <source>This neuron is linear on its range and needs no polynomial.</source>
        <translation>该神经元在其范围内是线性的，无需多项式。</translation>
    </message>
    <message>
        <source>This neuron has no allocated error in this iteration.</source>
        <translation>本次迭代未给该神经元分配误差。</translation>
    </message>
    <message>
        <source>The estimate C/ε asks for degree %1.</source>
        <translation>按 C/ε 估计，所需次数为 %1。</translation>
    </message>
    <message>
        <source>%1 Degree %2 is proven to stay within the allocated ε.</source>
        <translation>%1已证明次数 %2 的误差不超过分配的 ε。</translation>
    </message>
    <message>
        <source>%1 Degree %2 is not enough to prove the allocated ε.</source>
        <translation>%1次数 %2 不足以证明误差不超过分配的 ε。</translation>
    </message>
    <message>
        <source>The bound for smooth activations asks for degree %1.</source>
        <translation>光滑激活函数的界要求次数为 %1。</translation>
    </message>
    <message>
        <source>Beyond the range</source>
        <translation>范围之外</translation>
    </message>
    <message>
        <source>Draw the polynomial outside the range that it was fitted on</source>
        <translation>绘出多项式在拟合范围之外的样子</translation>
    </message>
    <message>
        <source>The error is ±%1 at the reference points, and the largest found is %2.</source>
        <translation>参考点上的误差为 ±%1，找到的最大误差为 %2。</translation>
    </message>
    <message>
        <source>Nothing is proven outside the range.</source>
        <translation>范围之外没有任何证明。</translation>
    </message>
    <message>
        <source>Show a polynomial that meets the neuron&apos;s ε, composite if need be. Untick it for one Remez fit of any degree.</source>
        <translation>显示满足该神经元 ε 的多项式，必要时使用复合多项式。取消勾选可查看任意次数的单个 Remez 拟合。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>The estimate C/ε asks for degree %1. This composite meets ε in %2 levels.</source>
        <translation>估计值 C/ε 要求次数 %1。此复合多项式用 %2 个层级即满足 ε。</translation>
    </message>
    <message>
        <source>The estimate C/ε asks for degree %1. Even the most exact composite, of %2 levels, misses ε.</source>
        <translation>估计值 C/ε 要求次数 %1。即使最精确的复合多项式（%2 个层级）也达不到 ε。</translation>
    </message>
</context>
<context>
    <name>ligar::ImprovePage</name>
    <message>
        <source>Principles</source>
        <translation>原理</translation>
    </message>
    <message>
        <source>An illustration</source>
        <translation>示意</translation>
    </message>
    <message>
        <source>These plots show how ULD-Net’s norm works. They are not of the open network.</source>
        <translation>这些图展示 ULD-Net 的归一化如何工作，与当前打开的网络无关。</translation>
    </message>
    <message>
        <source>Improve</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Which network would be cheaper?</source>
        <translation>哪种网络代价更低？</translation>
    </message>
</context>
<context>
    <name>ligar::InputOptionsDialog</name>
    <message>
        <source>&amp;Scale</source>
        <translation>缩放系数(&amp;S)</translation>
    </message>
    <message>
        <source>bytes by 1/255, all else as written</source>
        <translation>字节乘以 1/255，其余保持原值</translation>
    </message>
    <message>
        <source>Multiplies the values in the file of samples</source>
        <translation>与样本文件中的数值相乘</translation>
    </message>
    <message>
        <source>&amp;Mean</source>
        <translation>均值(&amp;M)</translation>
    </message>
    <message>
        <source>one value, or one a channel or input</source>
        <translation>一个值，或每个通道或输入一个值</translation>
    </message>
    <message>
        <source>Subtracted from the scaled values, for a model that leaves this to its caller</source>
        <translation>从缩放后的数值中减去，适用于自身不做此步骤的模型</translation>
    </message>
    <message>
        <source>Standard &amp;deviation</source>
        <translation>标准差(&amp;D)</translation>
    </message>
    <message>
        <source>Divides them after that. δx stays in the samples&apos; units.</source>
        <translation>随后除以此值。δx 仍使用样本的单位。</translation>
    </message>
    <message>
        <source>&amp;Label column</source>
        <translation>标签列(&amp;L)</translation>
    </message>
    <message>
        <source>first, last, none or a name</source>
        <translation>first、last、none 或列名</translation>
    </message>
    <message>
        <source>The column of a table that holds the classes</source>
        <translation>表格中存放类别的列</translation>
    </message>
    <message>
        <source>&amp;Box in place of samples</source>
        <translation>以区间盒代替样本(&amp;B)</translation>
    </message>
    <message>
        <source>such as 0:1, or 0:1, -2.5:2.5 for each input</source>
        <translation>如 0:1，或逐个输入写作 0:1, -2.5:2.5</translation>
    </message>
    <message>
        <source>Certifies every input within these limits. It closes the samples.</source>
        <translation>认证这些界限内的所有输入。样本将被关闭。</translation>
    </message>
    <message>
        <source>Input Options</source>
        <translation>输入选项</translation>
    </message>
    <message>
        <source>The scale must be a number above 0, such as 1/255.</source>
        <translation>缩放系数必须是大于 0 的数，如 1/255。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Separate numbers by spaces.</source>
        <translation>“%1”不是数字。请用空格分隔各数。</translation>
    </message>
    <message>
        <source>&amp;Channels last</source>
        <translation>通道在后(&amp;C)</translation>
    </message>
    <message>
        <source>Flat images hold all channels of one pixel after another</source>
        <translation>展平的图像逐个像素存放其全部通道</translation>
    </message>
    <message>
        <source>&amp;Normalised units</source>
        <translation>归一化单位(&amp;N)</translation>
    </message>
    <message>
        <source>The inputs are in a .nnet file&apos;s normalised units</source>
        <translation>输入采用 .nnet 文件的归一化单位</translation>
    </message>
</context>
<context>
    <name>ligar::IterationBar</name>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>第 %1 次迭代，共 %2 次</translation>
    </message>
    <message>
        <source>Iteration shown</source>
        <translation>显示的迭代</translation>
    </message>
    <message>
        <source>Each iteration is one pass over the samples, and its allocation.</source>
        <translation>每次迭代遍历一次样本并分配误差。</translation>
    </message>
    <message>
        <source>Previous iteration</source>
        <translation>上一次迭代</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Next iteration</source>
        <translation>下一次迭代</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play the iterations</source>
        <translation>播放各次迭代</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Show the best iteration</source>
        <translation>显示最佳迭代</translation>
    </message>
    <message>
        <source>Alt+End</source>
        <translation>Alt+End</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
</context>
<context>
    <name>ligar::LayersPage</name>
    <message>
        <source>Layers</source>
        <translation>各层</translation>
    </message>
    <message>
        <source>Range widths of layer %1</source>
        <translation>第 %1 层的范围宽度</translation>
    </message>
    <message>
        <source>Errors ε of layer %1</source>
        <translation>第 %1 层的误差 ε</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>无可显示内容</translation>
    </message>
</context>
<context>
    <name>ligar::LessonPanel</name>
    <message>
        <source>Guided lesson</source>
        <translation>引导课程</translation>
    </message>
    <message>
        <source>Step of the lesson</source>
        <translation>课程步骤</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&lt;b&gt;Try:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;试一试：&lt;/b&gt;%1</translation>
    </message>
</context>
<context>
    <name>ligar::LogSlider</name>
    <message>
        <source>⚠ “%1” is not a number from 0 up.</source>
        <translation>⚠ “%1”不是大于或等于 0 的数。</translation>
    </message>
    <message>
        <source>⚠ “%1” is not a number above 0.</source>
        <translation>⚠ “%1”不是大于 0 的数。</translation>
    </message>
</context>
<context>
    <name>ligar::MainWindow</name>
    <message>
        <source>LiGAR Explorer</source>
        <translation>LiGAR Explorer</translation>
    </message>
    <message>
        <source>%1 – LiGAR Explorer</source>
        <translation>%1 – LiGAR Explorer</translation>
    </message>
    <message>
        <source>ligar: there is no display to open the explorer on.
`ligar --help` lists the commands, which need none.</source>
        <translation>ligar：没有可用于打开窗口的显示器。
`ligar --help` 列出了无需显示器的命令。</translation>
    </message>
</context>
<context>
    <name>ligar::MessageBar</name>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ligar::MethodControls</name>
    <message>
        <source>Type low:high, such as 0:1, or nothing.</source>
        <translation>请输入“下限:上限”（如 0:1）或留空。</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧致</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Both, side by side</source>
        <translation>两者并列</translation>
    </message>
    <message>
        <source>Paper is Algorithm 1 as published. Tight proves the same for less.</source>
        <translation>“论文”即发表的算法 1。“紧致”以更低代价证明同样的结论。</translation>
    </message>
    <message>
        <source>off; 0:1 for pixels</source>
        <translation>关闭；像素用 0:1</translation>
    </message>
    <message>
        <source>Limits that no input value leaves, as low:high.</source>
        <translation>所有输入值都不超出的界限，格式为“下限:上限”。</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coverage</source>
        <translation>覆盖率(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lip inputs</source>
        <translation>截断输入(&amp;L)</translation>
    </message>
    <message>
        <source> % (Paper covers all)</source>
        <translation> %（论文方法覆盖全部）</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>The paper&apos;s method covers every sample. Choose Tight to leave some out.</source>
        <translation>论文方法覆盖所有样本。如需排除部分样本，请选择“紧致”。</translation>
    </message>
    <message>
        <source>The share of samples to certify. The costliest are left out.</source>
        <translation>要认证的样本比例。代价最高的样本将被排除。</translation>
    </message>
    <message>
        <source>Samples used</source>
        <translation>使用的样本</translation>
    </message>
    <message>
        <source>Fewer samples are quicker, but the guarantee covers only them.</source>
        <translation>样本越少越快，但保证仅覆盖这些样本。</translation>
    </message>
    <message>
        <source>&amp;Use the first</source>
        <translation>仅用前(&amp;U)</translation>
    </message>
</context>
<context>
    <name>ligar::NetworkMap</name>
    <message>
        <source>The network&apos;s layers and their levels</source>
        <translation>网络的各层及其层级数</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Layers %1 to %2, one for each round of comparisons</source>
        <translation>第 %1 至 %2 层，每轮比较一层</translation>
    </message>
</context>
<context>
    <name>ligar::NetworkPage</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Where does the cost lie?</source>
        <translation>代价在哪里？</translation>
    </message>
</context>
<context>
    <name>ligar::NeuronModel</name>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The activation layer, from 1</source>
        <translation>激活层，从 1 开始</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>The neuron within its layer, from 1</source>
        <translation>层内的神经元，从 1 开始</translation>
    </message>
    <message>
        <source>l: the lower end of the range of the neuron&apos;s potential</source>
        <translation>l：神经元电位范围的下界</translation>
    </message>
    <message>
        <source>u: the upper end of the range of the neuron&apos;s potential</source>
        <translation>u：神经元电位范围的上界</translation>
    </message>
    <message>
        <source>L, the Lipschitz constant: the most that an output moves per unit of this neuron&apos;s error</source>
        <translation>L，利普希茨常数：该神经元每单位误差引起的最大输出变化</translation>
    </message>
    <message>
        <source>ε: the error that this neuron may make. A stable neuron needs none.</source>
        <translation>ε：该神经元允许的误差。稳定神经元无需分配误差。</translation>
    </message>
    <message>
        <source>C/ε: the paper&apos;s estimate of the degree that this neuron needs</source>
        <translation>C/ε：论文对该神经元所需次数的估计</translation>
    </message>
    <message>
        <source>d∞ = 0.1401·√(−lu)/ε: the degree that a ReLU truly needs as ε tends to 0</source>
        <translation>d∞ = 0.1401·√(−lu)/ε：ε 趋于 0 时 ReLU 实际所需的次数</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>For a smooth activation, a degree that is proven to suffice; otherwise the estimate C/ε</source>
        <translation>对光滑激活函数，是已证明足够的次数；否则为估计值 C/ε</translation>
    </message>
</context>
<context>
    <name>ligar::NeuronPage</name>
    <message>
        <source>Neurons</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>按此列排序(&amp;S)</translation>
    </message>
    <message>
        <source>Range from &lt;i&gt;l&lt;/i&gt;</source>
        <translation>范围下界 &lt;i&gt;l&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Range to &lt;i&gt;u&lt;/i&gt;</source>
        <translation>范围上界 &lt;i&gt;u&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Lipschitz constant &lt;i&gt;L&lt;/i&gt;</source>
        <translation>利普希茨常数 &lt;i&gt;L&lt;/i&gt;</translation>
    </message>
    <message>
        <source>Allocated error ε</source>
        <translation>分配误差 ε</translation>
    </message>
    <message>
        <source>Estimated degree &lt;i&gt;C&lt;/i&gt;/ε</source>
        <translation>估计次数 &lt;i&gt;C&lt;/i&gt;/ε</translation>
    </message>
    <message>
        <source>Asymptote &lt;i&gt;d&lt;/i&gt;&lt;sub&gt;∞&lt;/sub&gt;</source>
        <translation>渐近值 &lt;i&gt;d&lt;/i&gt;&lt;sub&gt;∞&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>Sufficient degree</source>
        <translation>足够的次数</translation>
    </message>
</context>
<context>
    <name>ligar::OverviewPage</name>
    <message>
        <source>δ&lt;sub&gt;x&lt;/sub&gt; = %1, δ&lt;sub&gt;y&lt;/sub&gt; = %2</source>
        <translation>δ&lt;sub&gt;x&lt;/sub&gt; = %1，δ&lt;sub&gt;y&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>紧致</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>one pass at δ&lt;sub&gt;ε&lt;/sub&gt; = %1</source>
        <translation>δ&lt;sub&gt;ε&lt;/sub&gt; = %1 下的单遍计算</translation>
    </message>
    <message>
        <source>refined</source>
        <translation>已细化</translation>
    </message>
    <message>
        <source>being refined</source>
        <translation>正在细化</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>无可显示内容</translation>
    </message>
    <message>
        <source>This iteration allocates no errors</source>
        <translation>本次迭代不分配误差</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>代价是多少？</translation>
    </message>
</context>
<context>
    <name>ligar::PaperPage</name>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Figures and tables for a paper</source>
        <translation>用于论文的图和表</translation>
    </message>
</context>
<context>
    <name>ligar::PinList</name>
    <message>
        <source>&amp;Pin Run</source>
        <translation>固定运行(&amp;P)</translation>
    </message>
    <message>
        <source>Current and pinned runs; the ticked ones are drawn</source>
        <translation>当前及固定的运行；绘制已勾选的运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Total degree</source>
        <translation>总次数</translation>
    </message>
    <message>
        <source>Certified error</source>
        <translation>认证误差</translation>
    </message>
    <message>
        <source>Tick the runs to draw. Double-click a pin to rename it.</source>
        <translation>勾选要绘制的运行。双击固定项可重命名。</translation>
    </message>
    <message>
        <source>Keep the current run, once it is certified, to compare others with it</source>
        <translation>当前运行通过认证后将其保留，以便与其他运行比较</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Give the pin another name</source>
        <translation>为固定项另取名称</translation>
    </message>
    <message>
        <source>Re&amp;store</source>
        <translation>恢复(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>移除(&amp;O)</translation>
    </message>
    <message>
        <source>Remove the pin; Undo brings it back</source>
        <translation>移除固定项；可通过撤销恢复</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层级数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Of the original network, on the test data or else on the samples</source>
        <translation>原网络在测试数据上的准确率；没有测试数据时则在样本上</translation>
    </message>
    <message>
        <source>Go back to the pin’s network and parameters</source>
        <translation>回到该固定运行的网络和参数</translation>
    </message>
</context>
<context>
    <name>ligar::PlanePage</name>
    <message>
        <source>Extent of the map</source>
        <translation>平面图范围</translation>
    </message>
    <message>
        <source>How many times as wide as the samples the map is</source>
        <translation>平面图宽度是样本范围的多少倍</translation>
    </message>
    <message>
        <source>Only the green inputs are certified. Zoom in with the wheel to see their squares.</source>
        <translation>只有绿色的输入已获认证。用滚轮放大可看到它们的方块。</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>无可显示内容</translation>
    </message>
    <message>
        <source>There is no certified design</source>
        <translation>没有已认证的设计</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>A map for networks with two inputs, such as the example “spirals”</source>
        <translation>适用于双输入网络的平面图，例如示例“spirals”</translation>
    </message>
</context>
<context>
    <name>ligar::PlotWidget</name>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy Image</source>
        <translation>复制图像(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Data</source>
        <translation>复制数据(&amp;D)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>重置视图(&amp;R)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Export this plot</source>
        <translation>导出此图</translation>
    </message>
    <message>
        <source>Export this plot. A right click on it offers more.</source>
        <translation>导出此图。右键点击图可获得更多选项。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>ligar::PolynomialsPage</name>
    <message>
        <source>Polynomials</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Which polynomials stand in for the activations?</source>
        <translation>哪些多项式代替激活函数？</translation>
    </message>
</context>
<context>
    <name>ligar::PresentationMode</name>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>演示模式(&amp;M)</translation>
    </message>
</context>
<context>
    <name>ligar::ProgressStrip</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>One pass at δε, for the plots</source>
        <translation>按 δε 遍历一次，用于绘图</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>第 %1 次迭代</translation>
    </message>
    <message>
        <source>Paper&apos;s method, iteration %1</source>
        <translation>论文方法，第 %1 次迭代</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Progress of this pass</source>
        <translation>本次遍历的进度</translation>
    </message>
    <message>
        <source>End the run and keep its best certified iteration</source>
        <translation>结束运行并保留其已认证的最佳迭代</translation>
    </message>
    <message>
        <source>Run again with the same parameters</source>
        <translation>以相同参数重新运行</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Waiting for a network and samples</source>
        <translation>等待网络和样本</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>%1 · %2/%3 samples</source>
        <translation>%1 · %2/%3 个样本</translation>
    </message>
    <message>
        <source>Converged in iteration %1</source>
        <translation>在第 %1 次迭代收敛</translation>
    </message>
    <message>
        <source>Ended in iteration %1 without converging</source>
        <translation>在第 %1 次迭代结束，未收敛</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Finding the polynomials…</source>
        <translation>正在寻找多项式…</translation>
    </message>
    <message>
        <source>Testing the polynomials…</source>
        <translation>正在测试多项式…</translation>
    </message>
    <message>
        <source>Trying alternatives…</source>
        <translation>正在尝试其他方案…</translation>
    </message>
    <message>
        <source>Running encrypted…</source>
        <translation>正在加密运行…</translation>
    </message>
</context>
<context>
    <name>ligar::Recovery</name>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>若程序崩溃，未保存的工作将会丢失。%1</translation>
    </message>
</context>
<context>
    <name>ligar::RunPage</name>
    <message>
        <source>How layers are drawn</source>
        <translation>各层的绘制方式</translation>
    </message>
    <message>
        <source>Draw each layer as its sorted neurons, or as a box of their quartiles</source>
        <translation>将每层绘制为排序后的神经元，或其四分位数的箱线图</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱线图</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>无可显示内容</translation>
    </message>
</context>
<context>
    <name>ligar::RunProgress</name>
    <message>
        <source>the current run</source>
        <translation>当前运行</translation>
    </message>
    <message>
        <source>Progress of the run being computed</source>
        <translation>正在计算的运行的进度</translation>
    </message>
    <message>
        <source>Finished runs are kept</source>
        <translation>已完成的运行会保留</translation>
    </message>
    <message>
        <source>Open a network and samples to compute runs.</source>
        <translation>请打开网络和样本以开始计算。</translation>
    </message>
    <message>
        <source>All runs are computed.</source>
        <translation>所有运行均已算完。</translation>
    </message>
    <message>
        <source>⚠ Failed: %1. Still missing: %2</source>
        <translation>⚠ 失败：%1。尚缺：%2</translation>
    </message>
    <message>
        <source>Stopped. Still missing: %1</source>
        <translation>已停止。尚缺：%1</translation>
    </message>
    <message>
        <source>Computing. Still missing: %1</source>
        <translation>正在计算。尚缺：%1</translation>
    </message>
    <message>
        <source>Waiting for the current run. Still missing: %1</source>
        <translation>正在等待当前运行。尚缺：%1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>the whole box</source>
        <translation>整个区间盒</translation>
    </message>
</context>
<context>
    <name>ligar::SampleModel</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>认证</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>✘ Left out</source>
        <translation>✘ 已排除</translation>
    </message>
    <message>
        <source>✔ Covered</source>
        <translation>✔ 已覆盖</translation>
    </message>
    <message>
        <source>Not certified</source>
        <translation>未认证</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Degree needed</source>
        <translation>所需次数</translation>
    </message>
</context>
<context>
    <name>ligar::SamplePreview</name>
    <message>
        <source>The values are whole numbers up to %1, like unscaled pixels. If the network takes 0 to 1, set the scale to 1/255 in File ▸ Input Options.</source>
        <translation>数值是最大为 %1 的整数，像是未缩放的像素。如果网络需要 0 到 1 的输入，请在“文件 ▸ 输入选项”中将缩放系数设为 1/255。</translation>
    </message>
    <message>
        <source>The accuracy is %1 %, and guessing gives %2 %. Check the scale, the normalisation and the labels in File ▸ Input Options.</source>
        <translation>准确率为 %1 %，而随机猜测为 %2 %。请在“文件 ▸ 输入选项”中检查缩放系数、归一化和标签。</translation>
    </message>
    <message>
        <source>The labels reach %1, but the network has %2 classes, counted from 0.</source>
        <translation>标签最大为 %1，但网络只有 %2 个类别（从 0 起计）。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>区间盒</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>样本：%1</translation>
    </message>
    <message>
        <source>Boxes: %1</source>
        <translation>区间盒：%1</translation>
    </message>
    <message>
        <source>Shape: %1</source>
        <translation>形状：%1</translation>
    </message>
    <message>
        <source>Values: %1 to %2</source>
        <translation>数值：%1 至 %2</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Labels: %1 to %2, %3 in use</source>
        <translation>标签：%1 至 %2，共用到 %3 个</translation>
    </message>
    <message>
        <source>No samples are open</source>
        <translation>未打开样本</translation>
    </message>
    <message>
        <source>If the images are stored pixel by pixel, choose “Channels last” there.</source>
        <translation>如果图像是逐像素存放的，请在其中选择“通道在后”。</translation>
    </message>
    <message>
        <source>If the values are in the file&apos;s normalised units, say so in File ▸ Input Options.</source>
        <translation>如果数值采用文件的归一化单位，请在“文件 ▸ 输入选项”中指明。</translation>
    </message>
    <message>
        <source>The network clamps these inputs to the limits in its file: %1. Results hold for the clamped values.</source>
        <translation>网络将这些输入截断到其文件规定的界限：%1。结果适用于截断后的数值。</translation>
    </message>
</context>
<context>
    <name>ligar::SamplesPage</name>
    <message>
        <source>Samples by cost</source>
        <translation>按代价排序的样本</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>无可显示内容</translation>
    </message>
    <message>
        <source>Only the method Tight ranks samples</source>
        <translation>只有“紧致”方法会对样本排序</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>For every input, the samples serve only as a test</source>
        <translation>认证所有输入时，样本仅用于测试</translation>
    </message>
    <message>
        <source>&lt;b&gt;Who pays.&lt;/b&gt; Click a sample to see the layers that it drives, or a point of the coverage to leave the costliest out.</source>
        <translation>&lt;b&gt;代价来自何处。&lt;/b&gt;点击样本可查看它抬高了哪些层的代价；点击覆盖率曲线上的点可排除代价最高的样本。</translation>
    </message>
</context>
<context>
    <name>ligar::ScopeChoice</name>
    <message>
        <source>These samples, within δx</source>
        <translation>这些样本（δx 之内）</translation>
    </message>
    <message>
        <source>Other inputs get no guarantee.</source>
        <translation>其他输入没有保证。</translation>
    </message>
    <message>
        <source>Certify</source>
        <translation>认证对象</translation>
    </message>
    <message>
        <source>Every input in the range</source>
        <translation>范围内的所有输入</translation>
    </message>
    <message>
        <source>The guarantee then holds for %1. The samples stay open, as a test.</source>
        <translation>届时保证适用于%1。样本保持打开，用于测试。</translation>
    </message>
    <message>
        <source>Every input in the samples&apos; range</source>
        <translation>样本范围内的所有输入</translation>
    </message>
    <message>
        <source>Every input from %1 to %2</source>
        <translation>从 %1 到 %2 的所有输入</translation>
    </message>
</context>
<context>
    <name>ligar::SettingsPanel</name>
    <message>
        <source>Example “%1”</source>
        <translation>示例“%1”</translation>
    </message>
    <message>
        <source>Full Fashion-MNIST</source>
        <translation>完整的 Fashion-MNIST</translation>
    </message>
    <message>
        <source>Full Fashion-MNIST: install %1</source>
        <translation>完整的 Fashion-MNIST：请安装 %1</translation>
    </message>
    <message>
        <source>The open samples</source>
        <translation>已打开的样本</translation>
    </message>
    <message>
        <source>Your files…</source>
        <translation>自己的文件…</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The samples to learn from, and those that test the model</source>
        <translation>用于学习的样本和用于测试模型的样本</translation>
    </message>
</context>
<context>
    <name>ligar::SidePanel</name>
    <message>
        <source>&lt;b&gt;δ&lt;sub&gt;x&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Input radius</source>
        <translation>&lt;b&gt;δ&lt;sub&gt;x&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;输入半径</translation>
    </message>
    <message>
        <source>How far each input value may stray from a sample.</source>
        <translation>每个输入值可偏离样本的幅度。</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&lt;b&gt;δ&lt;sub&gt;ε&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Activation error limit</source>
        <translation>&lt;b&gt;δ&lt;sub&gt;ε&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;激活误差上限</translation>
    </message>
    <message>
        <source>No activation may err by more. The refinement starts here.</source>
        <translation>激活误差不得超过此值。细化由此开始。</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&lt;b&gt;δ&lt;sub&gt;y&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;Output tolerance</source>
        <translation>&lt;b&gt;δ&lt;sub&gt;y&lt;/sub&gt;&lt;/b&gt; &amp;nbsp;输出容差</translation>
    </message>
    <message>
        <source>No output may move by more.</source>
        <translation>任何输出的变化都不得超过此值。</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>固定运行</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Keep this certified run, to compare others with it</source>
        <translation>保留此已认证的运行，以便与其他运行比较</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the certified budget, or a plot of this page</source>
        <translation>保存已认证的预算或本页的图</translation>
    </message>
    <message>
        <source>The number of samples, the method, the coverage and the clip limits</source>
        <translation>样本数、方法、覆盖率和输入界限</translation>
    </message>
    <message>
        <source>No network is open</source>
        <translation>未打开网络</translation>
    </message>
    <message>
        <source>No samples are open</source>
        <translation>未打开样本</translation>
    </message>
    <message>
        <source>· %1&amp;nbsp;neurons</source>
        <translation>· %1&amp;nbsp;个神经元</translation>
    </message>
    <message>
        <source>· Count:&amp;nbsp;%1</source>
        <translation>· 数量：&amp;nbsp;%1</translation>
    </message>
    <message>
        <source>· Count:&amp;nbsp;%1, labelled</source>
        <translation>· 数量：&amp;nbsp;%1，有标签</translation>
    </message>
    <message>
        <source>· Boxes:&amp;nbsp;%1</source>
        <translation>· 区间盒：&amp;nbsp;%1</translation>
    </message>
</context>
<context>
    <name>ligar::StagesPage</name>
    <message>
        <source>Layers</source>
        <translation>各层</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>无可显示内容</translation>
    </message>
    <message>
        <source>This layer needs no polynomial</source>
        <translation>此层不需要多项式</translation>
    </message>
    <message>
        <source>No test data are open</source>
        <translation>未打开测试数据</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>ligar::StudyDialogs</name>
    <message>
        <source>Save Study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>The study is not saved. %1</source>
        <translation>研究未保存。%1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save the parameters, results and pins as a study?</source>
        <translation>是否将参数、结果和固定项保存为研究？</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>The study %1 needs this file, which is missing:

%2</source>
        <translation>研究 %1 需要以下文件，但该文件缺失：

%2</translation>
    </message>
    <message>
        <source>The study %1 was made from another version of this input:

%2

Its results do not hold for this one. Recomputing keeps the parameters and the pins&apos; names.</source>
        <translation>研究 %1 基于此输入的另一个版本：

%2

其结果不适用于当前版本。重新计算会保留参数和固定项的名称。</translation>
    </message>
    <message>
        <source>Missing Input</source>
        <translation>输入缺失</translation>
    </message>
    <message>
        <source>Changed Input</source>
        <translation>输入已更改</translation>
    </message>
    <message>
        <source>&amp;Locate…</source>
        <translation>查找(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Recompute</source>
        <translation>重新计算(&amp;R)</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>LiGAR studies (*.ligar)</source>
        <translation>LiGAR 研究 (*.ligar)</translation>
    </message>
    <message>
        <source>Changed Study</source>
        <translation>研究已更改</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window opened or saved it. Overwriting it loses those changes.</source>
        <translation>自本窗口打开或保存以来，磁盘上的 %1 已被更改。覆盖将丢失这些更改。</translation>
    </message>
    <message>
        <source>&amp;Merge Pins</source>
        <translation>合并固定项(&amp;M)</translation>
    </message>
    <message>
        <source>Merging saves the pins of both, with this window&apos;s parameters.</source>
        <translation>合并会保存双方的固定项，并采用本窗口的参数。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>(untitled)</source>
        <translation>（未命名）</translation>
    </message>
    <message>
        <source>A study needs a network and samples. Open some, or restore a pin.</source>
        <translation>研究需要网络和样本。请打开它们，或恢复一个固定的运行。</translation>
    </message>
</context>
<context>
    <name>ligar::SweepControls</name>
    <message>
        <source>δx, input radius</source>
        <translation>δx，输入半径</translation>
    </message>
    <message>
        <source>δε, error limit</source>
        <translation>δε，误差上限</translation>
    </message>
    <message>
        <source>δy, output tolerance</source>
        <translation>δy，输出容差</translation>
    </message>
    <message>
        <source>“%1” is not a number. Separate values with spaces or semicolons.</source>
        <translation>“%1”不是数字。请用空格或半角分号分隔各值。</translation>
    </message>
    <message>
        <source>“%1” is negative.</source>
        <translation>“%1”是负数。</translation>
    </message>
    <message>
        <source>Only δx can be 0.</source>
        <translation>只有 δx 可以为 0。</translation>
    </message>
    <message>
        <source>A sweep has at most %1 values.</source>
        <translation>一次扫描最多包含 %1 个值。</translation>
    </message>
    <message>
        <source>A sweep needs at least one value.</source>
        <translation>扫描至少需要一个值。</translation>
    </message>
    <message>
        <source>Swept parameter</source>
        <translation>扫描参数</translation>
    </message>
    <message>
        <source>The parameter that varies. The others keep the values at the left.</source>
        <translation>要变化的参数。其他参数保持左侧的值。</translation>
    </message>
    <message>
        <source>Values of the sweep</source>
        <translation>扫描的取值</translation>
    </message>
    <message>
        <source>Up to %1 values between spaces or semicolons, such as 1e-3; 1e-2</source>
        <translation>至多 %1 个值，用空格或半角分号分隔，例如 1e-3; 1e-2</translation>
    </message>
    <message>
        <source>Paper’s Values</source>
        <translation>论文取值</translation>
    </message>
    <message>
        <source>Go back to the values of the paper’s figures</source>
        <translation>恢复为论文图中的取值</translation>
    </message>
    <message>
        <source>S&amp;weep</source>
        <translation>扫描(&amp;W)</translation>
    </message>
    <message>
        <source>Paper’s Method</source>
        <translation>论文的方法</translation>
    </message>
    <message>
        <source>Sets the method to Paper, which is slower</source>
        <translation>将方法设为“论文”，速度较慢</translation>
    </message>
    <message>
        <source>Tight’s results differ from the paper’s.</source>
        <translation>当前方法的结果与论文不同。</translation>
    </message>
    <message>
        <source>Levels: %1 · Total degree: %2</source>
        <translation>层级数：%1 · 总次数：%2</translation>
    </message>
</context>
<context>
    <name>ligar::TablePage</name>
    <message>
        <source>Table %1</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Budget per Layer</source>
        <translation>每层预算</translation>
    </message>
    <message>
        <source>Budget per Neuron</source>
        <translation>每个神经元的预算</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Save this table as CSV, JSON or LaTeX</source>
        <translation>将此表保存为 CSV、JSON 或 LaTeX</translation>
    </message>
    <message>
        <source>The levels are those of each run&apos;s design, and the other two are of its budget.</source>
        <translation>层级数来自每次运行的设计，另外两项来自其预算。</translation>
    </message>
    <message>
        <source>A stable neuron never changes its sign, so it needs no polynomial.</source>
        <translation>稳定神经元的符号从不改变，因此无需多项式。</translation>
    </message>
    <message>
        <source>The certified budget of the current run, layer by layer.</source>
        <translation>当前运行的逐层认证预算。</translation>
    </message>
    <message>
        <source>The certified budget of the current run. A click on a row selects its neuron.</source>
        <translation>当前运行的认证预算。点击某行可选中对应的神经元。</translation>
    </message>
    <message>
        <source>Every activation errs by its full ε, with random signs and with the worst signs that a search finds. These are measurements, not bounds.</source>
        <translation>每个激活均偏离其全部 ε，符号分别取随机值和搜索到的最差值。这些是测量值，而不是界。</translation>
    </message>
    <message>
        <source>%1 No test set is open.</source>
        <translation>%1未打开测试集。</translation>
    </message>
    <message>
        <source>%1 A run that could not be certified has no numbers.</source>
        <translation>%1未能通过认证的运行没有数值。</translation>
    </message>
</context>
<context>
    <name>ligar::TableWidget</name>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>&amp;Copy as CSV</source>
        <translation>复制为 CSV(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>ligar::TrainingFilesDialog</name>
    <message>
        <source>Training samples</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Training labels</source>
        <translation>训练标签</translation>
    </message>
    <message>
        <source>those in the file of samples</source>
        <translation>样本文件中的标签</translation>
    </message>
    <message>
        <source>Test samples</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>a fifth of the training samples</source>
        <translation>训练样本的五分之一</translation>
    </message>
    <message>
        <source>Test labels</source>
        <translation>测试标签</translation>
    </message>
    <message>
        <source>Training Data</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>first, last, none or a name</source>
        <translation>first、last、none 或列名</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
</context>
<context>
    <name>ligar::TrainingVerdict</name>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>✘ Diverged</source>
        <translation>✘ 已发散</translation>
    </message>
    <message>
        <source>◇ Trained and measured</source>
        <translation>◇ 已训练并实测</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Reading the data and building the model.</source>
        <translation>正在读取数据并构建模型。</translation>
    </message>
    <message>
        <source>Choose data and a model, and press Train.</source>
        <translation>请选择数据和模型，然后按“训练”。</translation>
    </message>
    <message>
        <source>The settings have changed: Resume applies them to this model, and Train starts a new one.</source>
        <translation>设置已更改：“继续”会将其用于此模型，“训练”则开始新模型。</translation>
    </message>
    <message>
        <source>The settings have changed. This model stays until you press Train.</source>
        <translation>设置已更改。按“训练”之前，此模型会一直保留。</translation>
    </message>
    <message>
        <source>For comparison, LiGAR is converting a ReLU network on the same data…</source>
        <translation>作为对比，LiGAR 正在转换用相同数据训练的 ReLU 网络…</translation>
    </message>
    <message>
        <source>Epoch %1 of %2, on %3 samples.</source>
        <translation>第 %1 轮，共 %2 轮，%3 个样本。</translation>
    </message>
    <message>
        <source>The latest test accuracy is %1 %.</source>
        <translation>最近的测试准确率为 %1%。</translation>
    </message>
    <message>
        <source>%1 gets &lt;b&gt;%2 %&lt;/b&gt; of %3 test samples right and needs &lt;b&gt;%4 Lattigo levels&lt;/b&gt; beside its linear layers; no error bound is proven for it.</source>
        <translation>%1 在 %3 个测试样本上的准确率为 &lt;b&gt;%2%&lt;/b&gt;，除线性层外需要 &lt;b&gt;%4 个 Lattigo 层级&lt;/b&gt;；它没有经过证明的误差界。</translation>
    </message>
    <message>
        <source>%1 gets &lt;b&gt;%2 %&lt;/b&gt; of %3 test samples right; it is not polynomial, and no error bound is proven for it.</source>
        <translation>%1 在 %3 个测试样本上的准确率为 &lt;b&gt;%2%&lt;/b&gt;；它不是多项式模型，也没有经过证明的误差界。</translation>
    </message>
    <message>
        <source>Training diverged in epoch %1.</source>
        <translation>训练在第 %1 轮发散。</translation>
    </message>
    <message>
        <source>In layer &lt;b&gt;%1&lt;/b&gt;, &lt;i&gt;v&lt;/i&gt; reached &lt;b&gt;%2&lt;/b&gt;; up to %3 is safe.</source>
        <translation>在 &lt;b&gt;%1&lt;/b&gt; 层，&lt;i&gt;v&lt;/i&gt; 达到 &lt;b&gt;%2&lt;/b&gt;；不超过 %3 才安全。</translation>
    </message>
    <message>
        <source>Resume goes on from the last good checkpoint. Unless you change a setting first, it takes a tenth of the learning rate.</source>
        <translation>“继续”会从最后一个正常的检查点接着训练。若不先更改设置，学习率将降为十分之一。</translation>
    </message>
</context>
<context>
    <name>ligar::TuneControls</name>
    <message>
        <source>Levels</source>
        <translation>层级数</translation>
    </message>
    <message>
        <source>The most that the design for the whole box may take</source>
        <translation>整个区间盒的设计最多可用的层级数</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>What the hidden activations become. Smooth ones need far fewer levels.</source>
        <translation>隐藏层激活函数的替换方式。光滑函数所需的层级少得多。</translation>
    </message>
    <message>
        <source>GELU for kinks</source>
        <translation>有折点时用 GELU</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>学习来源</translation>
    </message>
    <message>
        <source>Without labels, the original gives the answers</source>
        <translation>没有标签时，由原网络提供答案</translation>
    </message>
    <message>
        <source>What the data have</source>
        <translation>依数据而定</translation>
    </message>
    <message>
        <source>The labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The original’s classes</source>
        <translation>原网络的类别</translation>
    </message>
    <message>
        <source>The original’s outputs</source>
        <translation>原网络的输出</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Passes over the training samples</source>
        <translation>遍历训练样本的次数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The peak of the one-cycle schedule</source>
        <translation>单周期调度的峰值</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>The samples in one step</source>
        <translation>每一步的样本数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Fixes the order of the samples</source>
        <translation>确定样本的顺序</translation>
    </message>
</context>
<context>
    <name>ligar::TunePane</name>
    <message>
        <source>Tune This Network</source>
        <translation>微调此网络</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Trains a copy of the open network</source>
        <translation>训练当前网络的副本</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stops, and keeps what has been learnt</source>
        <translation>停止并保留已学到的内容</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Goes on from where it stopped</source>
        <translation>从停止处继续</translation>
    </message>
    <message>
        <source>Save Model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Writes the finished model as ONNX</source>
        <translation>将训练完成的模型写为 ONNX</translation>
    </message>
    <message>
        <source>Open Tuned Network</source>
        <translation>打开微调后的网络</translation>
    </message>
    <message>
        <source>Makes it the open network, with the original pinned beside it</source>
        <translation>打开该网络，并将原网络固定在旁边</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Press Tune</source>
        <translation>请点击“微调”</translation>
    </message>
    <message>
        <source>Follows when training has finished</source>
        <translation>训练完成后显示</translation>
    </message>
    <message>
        <source>The test samples have no labels</source>
        <translation>测试样本没有标签</translation>
    </message>
</context>
<context>
    <name>ligar::UldButtons</name>
    <message>
        <source>LiGAR checkpoints (*.checkpoint)</source>
        <translation>LiGAR 检查点 (*.checkpoint)</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>The model on the Improve page is not saved. Discard it?</source>
        <translation>“改进”页上的模型尚未保存。要丢弃吗？</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Trains a new model with these settings, in place of the present one</source>
        <translation>用这些设置训练新模型，替换当前模型</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stops, and keeps what has been learnt</source>
        <translation>停止并保留已学到的内容</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Goes on with this model. The epochs, learning rate, penalties and dropout may change first.</source>
        <translation>继续训练此模型。可以先更改轮数、学习率、惩罚项和丢弃率。</translation>
    </message>
    <message>
        <source>Save Model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Writes the finished model as ONNX</source>
        <translation>将训练完成的模型写为 ONNX</translation>
    </message>
    <message>
        <source>Save Checkpoint…</source>
        <translation>保存检查点…</translation>
    </message>
    <message>
        <source>Writes all that training needs to go on later</source>
        <translation>写出日后继续训练所需的全部内容</translation>
    </message>
    <message>
        <source>Open Checkpoint…</source>
        <translation>打开检查点…</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint. Choose its data first.</source>
        <translation>从检查点继续。请先选择它的数据。</translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>Open a Checkpoint</source>
        <translation>打开检查点</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>ligar::UldControls</name>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>An MLP&apos;s neurons a layer, a CNN&apos;s first channels or a ViT&apos;s token width</source>
        <translation>MLP 每层的神经元数、CNN 的起始通道数或 ViT 的词元宽度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>An MLP&apos;s hidden layers, or the blocks of a CNN or ViT</source>
        <translation>MLP 的隐藏层数，或 CNN、ViT 的块数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Passes over the training samples</source>
        <translation>遍历训练样本的次数</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The degree of each learnt activation</source>
        <translation>每个学到的激活函数的次数</translation>
    </message>
    <message>
        <source>The norms are safe while v is at most k</source>
        <translation>v 不超过 k 时，归一化是安全的</translation>
    </message>
    <message>
        <source>Factor &lt;i&gt;c&lt;/i&gt;&lt;sub&gt;%1&lt;/sub&gt;</source>
        <translation>因子 &lt;i&gt;c&lt;/i&gt;&lt;sub&gt;%1&lt;/sub&gt;</translation>
    </message>
    <message>
        <source>The fixed factor of the activations&apos; term of degree %1</source>
        <translation>激活函数中 %1 次项的固定因子</translation>
    </message>
    <message>
        <source>The weight of the penalty on v</source>
        <translation>v 的惩罚项权重</translation>
    </message>
    <message>
        <source>The weight of the penalty on (v − 1)²</source>
        <translation>(v − 1)² 的惩罚项权重</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>丢弃率</translation>
    </message>
    <message>
        <source>The chance that training drops an activation</source>
        <translation>训练时丢弃一个激活值的概率</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The peak of the one-cycle schedule</source>
        <translation>单周期调度的峰值</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>The samples in one step</source>
        <translation>每一步的样本数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Fixes the first weights and the order of the samples</source>
        <translation>决定初始权重和样本顺序</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>“uld” models are polynomial, “ordinary” ones are their counterparts with ReLU, LayerNorm and softmax, and “relu” ones have no norms</source>
        <translation>“uld”模型是多项式模型，“ordinary”模型是使用 ReLU、LayerNorm 和 softmax 的对照模型，“relu”模型没有归一化</translation>
    </message>
    <message>
        <source>Per sample</source>
        <translation>逐样本</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Norm axis</source>
        <translation>归一化轴</translation>
    </message>
    <message>
        <source>Whether each sample has its own mean and variance, or all share them</source>
        <translation>每个样本使用自己的均值和方差，还是所有样本共享</translation>
    </message>
</context>
<context>
    <name>ligar::UldTheoryPane</name>
    <message>
        <source>In the safe region &lt;i&gt;g&lt;/i&gt; stays below 1/√&lt;i&gt;x&lt;/i&gt;, so the output&apos;s standard deviation is at most 1; further out it grows without bound.</source>
        <translation>在安全区内 &lt;i&gt;g&lt;/i&gt; 不超过 1/√&lt;i&gt;x&lt;/i&gt;，因此输出的标准差至多为 1；再往外则无限增长。</translation>
    </message>
    <message>
        <source>The safe region ends at &lt;i&gt;k&lt;/i&gt; times the mean variance</source>
        <translation>安全区止于平均方差的 &lt;i&gt;k&lt;/i&gt; 倍</translation>
    </message>
    <message>
        <source>Where &lt;i&gt;g&lt;/i&gt; touches 1/√&lt;i&gt;x&lt;/i&gt;. It cancels in PolyNorm&apos;s output.</source>
        <translation>&lt;i&gt;g&lt;/i&gt; 与 1/√&lt;i&gt;x&lt;/i&gt; 的切点。它在 PolyNorm 的输出中被约去。</translation>
    </message>
    <message>
        <source>Shared statistics let one unusual sample explode; its own tame it, with PolyNorm only while &lt;i&gt;r&lt;/i&gt; is not far above &lt;i&gt;k&lt;/i&gt;.</source>
        <translation>共享统计量会让异常样本的方差爆炸；样本自身的统计量能抑制它，但 PolyNorm 仅在 &lt;i&gt;r&lt;/i&gt; 不远大于 &lt;i&gt;k&lt;/i&gt; 时有效。</translation>
    </message>
    <message>
        <source>Ratio &lt;i&gt;r&lt;/i&gt;</source>
        <translation>比值 &lt;i&gt;r&lt;/i&gt;</translation>
    </message>
    <message>
        <source>One sample starts with &lt;i&gt;r&lt;/i&gt; times the variance of the others</source>
        <translation>一个样本的初始方差是其余样本的 &lt;i&gt;r&lt;/i&gt; 倍</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The activation is &lt;i&gt;x&lt;/i&gt; + &lt;i&gt;x&lt;/i&gt;²/2 + &lt;i&gt;x&lt;/i&gt;³/6, cut off after this power</source>
        <translation>激活函数为 &lt;i&gt;x&lt;/i&gt; + &lt;i&gt;x&lt;/i&gt;²/2 + &lt;i&gt;x&lt;/i&gt;³/6，截断到此次数</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>各层</translation>
    </message>
    <message>
        <source>Each is a norm, the activation and a random rotation</source>
        <translation>每层由归一化、激活函数和随机旋转组成</translation>
    </message>
</context>
<context>
    <name>ligar::UldTrainingPane</name>
    <message>
        <source>on the test set</source>
        <translation>在测试集上</translation>
    </message>
    <message>
        <source>on the latest batch</source>
        <translation>在最近一批上</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>无可显示内容</translation>
    </message>
    <message>
        <source>Only ULD models have this</source>
        <translation>仅 ULD 模型有此项</translation>
    </message>
    <message>
        <source>Follows when training has finished</source>
        <translation>训练完成后显示</translation>
    </message>
    <message>
        <source>Train ULD-Net</source>
        <translation>训练 ULD-Net</translation>
    </message>
</context>
<context>
    <name>ligar::VerdictBox</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Levels are the multiplications in a row that the activations take, on the longest path. The total degree is the paper&apos;s estimate: the sum of C/ε over all neurons.</source>
        <translation>层级数是最长路径上各激活函数连续进行的乘法次数。总次数是论文中的估计：所有神经元的 C/ε 之和。</translation>
    </message>
    <message>
        <source>ε is the error that one activation may make. A stable neuron is linear on its range and costs nothing. Multiplications and bootstraps assume that each layer fits in one ciphertext.</source>
        <translation>ε 是单个激活函数允许的误差。稳定神经元在其范围内是线性的，没有代价。乘法和自举次数假定每层可放入一个密文。</translation>
    </message>
</context>
<context>
    <name>ligar::WhatIfPage</name>
    <message>
        <source>What If</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>What should I change?</source>
        <translation>应该改什么？</translation>
    </message>
    <message>
        <source>Ways to compare</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Click a point to go there.</source>
        <translation>点击一个点即可采用其参数。</translation>
    </message>
    <message>
        <source>Pins in Plots</source>
        <translation>图中的固定运行</translation>
    </message>
    <message>
        <source>What Changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Nothing is pinned yet&lt;/h3&gt;&lt;p&gt;Press &lt;b&gt;Pin Run&lt;/b&gt; to keep the current run, and then move a slider or open another network.&lt;/p&gt;&lt;p&gt;Pins are saved with the study.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;尚未固定任何运行&lt;/h3&gt;&lt;p&gt;按&lt;b&gt;固定运行&lt;/b&gt;保留当前运行，然后移动滑块或打开另一个网络。&lt;/p&gt;&lt;p&gt;固定的运行随研究一起保存。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>ligar::WindowContent</name>
    <message>
        <source>Layers as &amp;Boxes</source>
        <translation>以箱线图显示各层(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Reset All Plots</source>
        <translation>重置所有图表(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Enlarge Plot</source>
        <translation>放大图表(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Page</source>
        <translation>上一页(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Guided Lesson</source>
        <translation>引导课程(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About LiGAR Explorer</source>
        <translation>关于 LiGAR Explorer(&amp;A)</translation>
    </message>
    <message>
        <source>About LiGAR Explorer</source>
        <translation>关于 LiGAR Explorer</translation>
    </message>
    <message>
        <source>&lt;h3&gt;LiGAR Explorer %1&lt;/h3&gt;&lt;p&gt;Finds how far each activation of a network may err, so that polynomials can replace them while the outputs provably stay close.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later. The example “fashion” uses Fashion-MNIST by Zalando Research (MIT licence).&lt;/p&gt;</source>
        <translation>&lt;h3&gt;LiGAR Explorer %1&lt;/h3&gt;&lt;p&gt;计算网络中每个激活函数允许的误差，以便用多项式替代它们，并可证明输出仍然接近。&lt;/p&gt;&lt;p&gt;本程序是自由软件，遵循 GNU GPL 第 3 版或更高版本。示例“fashion”使用 Zalando Research 的 Fashion-MNIST（MIT 许可证）。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
</context>
<context>
    <name>ligar::Workspace</name>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原网络</translation>
    </message>
</context>
</TS>
