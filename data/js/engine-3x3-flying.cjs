// tictactable: perfect 3x3-flying play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3-flying.js by `make js`.
var gt=Object.defineProperty;var Ie=Object.getOwnPropertyDescriptor;var Pe=Object.getOwnPropertyNames;var Ce=Object.prototype.hasOwnProperty;var Xe=(t,e)=>{for(var n in e)gt(t,n,{get:e[n],enumerable:!0})},je=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="func\
tion")for(let r of Pe(e))!Ce.call(t,r)&&r!==n&&gt(t,r,{get:()=>e[r],enumerable:!(o=Ie(e,r))||o.enumerable});return t};var Be=t=>je(gt({},"__esModule",{value:!0}),t);var So={};Xe(So,{TictactableError:()=>G,analyze:()=>Oo,bestMove:()=>xo,readMoves:()=>$o,review:()=>wo,rule:()=>_o});module.
exports=Be(So);var J="abcdefgh",C=(t,e)=>t|1<<e,x=(t,e)=>(t&1<<e)!==0;function F(t){let e=[];return n=>e[n]??=t(n)}var Xt=t=>Array.from(
{length:t},(e,n)=>n),jt=F(t=>{let e=[];for(let n=0;t>>n!==0;n++)x(t,n)&&e.push(n);return e});function h(t){let e=0;for(let n=t;n!==
0;n&=n-1)e++;return e}function Bt({rows:t,cols:e,lines:n,symmetries:o,places:r}){let s=t*e;return{rows:t,cols:e,count:s,
lines:n,symmetries:o,places:r,cells:Xt(s),everyCell:2**s-1,linesThrough:Xt(s).map(i=>n.filter(c=>x(c.cells,i))),linesOf:F(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var Dt=({count:t},e,n)=>t*(e+1)+n,g=({count:t},e)=>e%t,A=({count:t},e)=>e<t?null:
Math.floor(e/t)-1;function Ft({symmetries:t},e){return t.reduce((o,r)=>{let s=o.findIndex((i,c)=>e[i]!==e[r[c]]);return s<
0||e[o[s]]<e[r[s]]?o:r}).map(o=>e[o]).join("")}var _={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var G=class extends Error{static name="TictactableError";constructor(e,n){super(n),this.name="TictactableError",this.code=
e}};function m(t,e){throw new G(t,e)}var b={X:"O",O:"X"},S=t=>m("impossible_board",t),H=({X:t,O:e})=>`X has ${h(t)} mark${h(t)===1?"":"s"} and O has ${h(e)}`;
function bt(t,e){let n=["X","O"].filter(o=>t.linesOf(e[o]).length>0);return n.length>1&&S("X and O both have a line, but\
 the first line ends the game."),n[0]}function Q({grid:t,lineWins:e},n,o,r){let s=h(n.X)-h(n.O);Math.abs(s)>1&&S(`${H(n)}\
, but the players take turns.`);let i=bt(t,n),c=o??b[i]??r??"X";s>0&&(c="X"),s<0&&(c="O");let a=s===0?c:b[c],f=!i&&h(n.X|
n.O)<t.count;if(o&&o!==c&&S(`${H(n)}, so ${c} started, not ${o}.`),i===a){let l=e?"had won":"had made a line";S(`${b[a]}\
 moved after ${a} ${l}.`)}return r&&r!==a&&f&&S(`${H(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&
!r&&S("O must have started. If so, pass first=O."),a}function Gt(t,e){return{...t,...e,grid:Bt(e.grid)}}var Ht={position(t,e,n,o){let r=this.sideToMove(t,e,n),s=t[b[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&S(`${b[r]} has lines with no cell in common.`),this.ordered(
{turn:r,mover:t[r],last:s,order:void 0},o)},sideToMove(t,e,n){return Q(this,t,e,n)},ordered(t,e){return e&&m("bad_parame\
ter","This game has no order. Leave it out."),t},moves(t){return Z(this.grid,t)},source:()=>null,moveKeys:()=>null,play(t,e){
let n=this.source(t,e),o=n===null?t.mover:t.mover-C(0,n),r=g(this.grid,e),s=t.order&&[...t.order.filter(i=>i!==n),r];return{
turn:b[t.turn],mover:t.last,last:C(o,r),order:s}},ending(t){let e=this.grid.linesOf(t.last);return e.length>0?{winner:this.
lineWins?b[t.turn]:t.turn,line:this.grid.cells.filter(n=>e.some(o=>x(o.cells,n)))}:Z(this.grid,t).length>0?null:{winner:null,
line:[]}},threats(t){let e=new Map;for(let n of this.moves(t)){let[o]=this.grid.linesOf(this.play(t,n).last);o&&e.set(g(
this.grid,n),o)}return e},forks(t){let e=this.moves(t).filter(n=>{let o=this.play(t,n);return!this.ending(o)&&this.threats(
k(o)).size>1});return this.grid.cells.filter(n=>e.some(o=>g(this.grid,o)===n))},liking(t){let{grid:e}=this,n=this.threats(
k(t));return({action:o})=>{let r=g(e,o),s=e.linesThrough[r].length;return n.has(r)?e.lines.length+s:s}}};function k({turn:t,
mover:e,last:n,order:o}){return{turn:b[t],mover:n,last:e,order:o}}function Z(t,{mover:e,last:n}){return jt(t.everyCell-e-
n)}function tt(t,{turn:e,mover:n,last:o}){let r=s=>x(n,s)?e:x(o,s)?b[e]:".";return t.cells.map(r).join("")}var X=31,yt=2-X,Fe=X-1,Ge=X-3,Ot=t=>Math.sign(t)-t;function Kt(t,e){let n=He(e.gapsByScore),o=Ke(t),r=s=>n.get(o(s))??0;
return e.omitsPlainScores?We(t,r):r}function He(t){let e=new Map;for(let[n,o]of t){let r=0;for(let s of o)r+=s,e.set(r,n)}
return e}function Ke({count:t,symmetries:e}){let n=F(r=>{if(r===0)return e.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**e[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(t+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<e.length;l++){let u=i?o(i,e[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function We(t,e){let n=F(
o=>ze(t,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-X;if(c.threats&~i)return Fe;
let f=a.threats&~s;if(h(f)>1)return yt;if(f)return Ot(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return Ge;l|=u}return e(r)}}function ze(t,e){let n={hasLine:!1,threats:0,pairs:[]};for(let o of t.lines){let r=o.cells&
~e,s=h(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function et(t,e){let n=y(T(t,e),r=>r.score);if(n.length===1)return n[0].action;let o=y(n,t.liking(e));return y(o,r=>K(t,
e,r.action))[0].action}function T(t,e){return t.moves(e).map(n=>({action:n,score:Ot(t.scoreOf(t.play(e,n)))}))}function K(t,e,n){
let o=t.play(e,n);if(t.ending(o))return 0;let r=Math.sign(t.scoreOf(o));return T(t,o).filter(({score:s})=>yt<s&&Math.sign(
s)<r).length}var L=t=>X-Math.abs(t);function I(t){return t===0?"draw":t>0?"win":"loss"}function y(t,e){if(t.length===1)return t;
let n=t.map(e),o=Math.max(...n);return t.filter((r,s)=>n[s]===o)}var M=t=>t.map(e=>e.action);var qe={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},xt=2**32,Ve=4,Ue=[0,2,6,8];function nt(t,{position:e,level:n,
seed:o}){if(n==="perfect"&&o===null)return et(t,e);let r=[o%xt,Math.floor(o/xt),e.mover,e.last],s=o===null?Math.floor(Math.
random()*xt):Wt(r),i=Je(t,e,typeof n=="number"?Ye(n,s):n);return i[s%i.length]}function Ye(t,e){let n=_.dial.findIndex(([
c],a)=>a>0&&t<=c),[[o,r],[s,i]]=_.dial.slice(n-1);return Wt([e])%(s-o)<t-o?i:r}function Je(t,e,n){if(n==="danbot")return Qe(
t,e);let o=({score:c})=>L(c)<=qe[n]?c:0,r=y(T(t,e),o);if(n!=="ruthless")return M(r);let s=y(r,c=>K(t,e,c.action)),[i]=y(
s,t.liking(e));return[i.action]}function Qe(t,e){let n=t.moves(e),o=[...t.threats(e).keys()],r=[...t.threats(k(e)).keys()];
for(let s of[o,r,[Ve],Ue]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function Wt(t){let e=0;for(let n of t)
e=e+n+2654435769>>>0,e=Math.imul(e^e>>>16,2246822507),e=Math.imul(e^e>>>13,3266489909),e=(e^e>>>16)>>>0;return e}var j=(t,e)=>({reason:t,explanation:e});function ot(t,e,n,o){let r=g(t.grid,n),s=t.play(e,n),[i]=t.grid.linesOf(s.last),
{reason:c,place:a}=Ze(t.grid,e,r),f=`Takes ${a}square ${r+1}`;if(!t.lineWins)return j(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return j("win",`Completes the ${i.name}.`);let l=b[e.turn],u=t.threats(k(e)).get(r);if(u)return j(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...t.threats(k(s)).keys()].sort((w,v)=>w-v);if(d.length>1)return j("fork",`Fo\
rks, threatening to win at ${W(d)}.`);let p=t.forks(k(e));return!o&&p.length>0?j("block_fork",`Guards against ${l}'s for\
k at ${W(p)}.`):j(c,`${f}.`)}function Ze({places:t,count:e},n,o){let s=t[o]==="corner"&&x(n.last,e-1-o)?"opposite_corner":
t[o],i={center:e%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function W(t){return`square ${$t(t.map(e=>e+1))}`}function $t(t){return t.length>
1?`${t.slice(0,-1).join(", ")} or ${t.at(-1)}`:`${t[0]}`}function qt(t,e){let{position:n}=e,{board:o,turn:r,status:s,winner:i,line:c}=zt(t,n),a={game:t.name,board:o,canonical:Ft(
t.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=T(t,n);a.continuation=on(t,n);let l=tn(f,a.continuation[0]);
a.moves=l.map(p=>en(t,n,p)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=M(y(f,p=>p.score)),a.safe_moves=
M(y(f,p=>Math.sign(p.score)));let u=nt(t,e),d=t.play(n,u);return a.move=nn(t,n,u,a.moves[M(l).indexOf(u)]),a.after=zt(t,
d),d.order&&(a.after.order=d.order),a}function zt(t,e){let n=tt(t.grid,e),o=t.ending(e);if(!o)return{board:n,turn:e.turn,
status:"playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}
function tn(t,e){let n=t.find(r=>r.action===e),o=t.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function en(t,e,{
action:n,score:o}){let r=I(o),s=r==="draw"?t.drawPlies(e):L(o),i={index:g(t.grid,n),outcome:r,plies:s,traps:K(t,e,n)};return Object.
assign(i,t.moveKeys(e,n))}function nn(t,e,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=ot(t,e,n,r===
"loss"),[f,l]=[Math.floor(o/t.grid.cols),o%t.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,t.moveKeys(e,n))}function on(t,e){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=e;for(;!t.ending(s)&&!o.has(r(s));){o.add(r(s));let i=et(t,s);n.push(i),s=t.play(s,i)}return n}var wt={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var sn=/[\x1c-\x1f\x85\ufeff]/g,rt=t=>t.replace(sn," "),z=t=>rt(t).trim();var cn=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,an=3,fn=25,ln=20,un=t=>Object.hasOwn(wt,t),Vt=t=>wt[t]??
!1;function st(t){let e=z(String(t)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=cn.exec(e);if(!n)return un(
e)?e:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=an&&i<=
Math.max(o,r))||o*r>(c?ln:fn)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function Ut(t){let[,e,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(t)??[null,3,3];return{rows:Number(e),cols:Number(n)}}var mn=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var dn=/\p{Cs}/gu;function _t(t){let e=t,n=!1,o,r;for(let i=0;i<=4&&([o,r]=pn(e),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),e=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(dn,s),inBrackets:n}}var Yt=t=>/^\p{Cs}+$/u.
test(t);function pn(t){let e=[],n="",o=0,r=0,s=0;for(let i of t.matchAll(mn)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=t.slice(s,r)+String.fromCharCode(56320+e.length),s=i.index+c.length,e.push(t.slice(r,s)))}return[
n+t.slice(s),e]}var hn=new Map(_.synonyms),gn=32,bn=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,wn],
[/\r\n?|(\\r)?\\n/g,`
`]],yn=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
On=/^b(?='[^']*'$)/,xn=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,$n=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,O=t=>Array.
isArray(t)||ArrayBuffer.isView(t),N=t=>t.trim()==="",it=t=>[...t].length,ct=t=>t.match(/\S+/g)??[];function wn(t){let e=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-e-1));)e++;return e%10}function E(t){let e=t.normalize("NFKC");
for(let[n,o]of bn)e=e.replace(n,o);return e=rt(e).toLowerCase(),/[(\x1b]/.test(e)?e.replace(yn,"$1"):e}function R(t){let e=St(
St(E(t).trim().replace(On,"")).trim()).trim(),n=$n.test(e)&&Number(e.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):hn.get(e)??e}var St=t=>xn.test(t)?t.slice(1,-1):t;function Mt(t){let e=O(t)&&t.length===1?t[0]:t;return Object(
e)===e?null:String(e)}function Jt(t){let e=typeof t=="string"?_n(St(rt(t))):t,n=O(e)&&e.length===3?Array.from(e,Mt):[],o=a=>a!==
null&&it(a)<=gn,r=n.filter(o).map(R),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function _n(t){return t.includes(",")?t.split(
","):it(t)===3?[...t]:ct(t)}var Sn=["01234567","12345678",J],Mn=6,Qt=(t,e)=>t.trim().length>e&&/^[-=_~*#+|: ]+$/.test(t)&&/[-=_~*#]{2}|\+/.test(t),En=(t,e)=>Qt(
t,e)||N(t)&&t.length!==e;function*Zt(t,e){if(e.length<=t.rows)return yield e;let n=new Set(e.filter(s=>En(s,t.cols))),o=(...s)=>e.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<t.rows&&n.size<=Mn)for(let s of n)for(let i of n)yield o(s,
i);yield vn(t,e),yield Tn(t,r)}function vn(t,e){let n=[[]];for(let r of e)Qt(r,t.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function Tn(t,[e="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>Sn.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(e.replace(/[\s|]/g,""),t.cols)||!r(s,t.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var An=`,;|	/:\\
`,kn=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*te(t,e,n){let o=Et(E(e),`
`),{text:r,restore:s,inBrackets:i}=_t(o),c=r.split(`
`).length;(i||c===1||c>=t.count)&&(yield*at(t,[o],n));for(let a of Nn(t,r))a.length===t.rows&&(yield*at(t,a.map(s),n))}function*Nn(t,e){
e.includes(`
`)&&(yield*Zt(t,Et(e,`
`).split(`
`)));for(let n of kn)yield*Object.values(ee(e,n));yield ct(e),Yt(e)&&(yield[...e])}function*at(t,e,n){let o=e.map(_t),r=o.
map(({text:s})=>Rn(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===t.count/e.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(R)))}function Rn(t,e){let n={};for(let i of An)Object.assign(n,ee(t,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:t;t===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>Et(
i,"_"));let s=ct(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=Ln(s[0],e)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(N)&&(n.evens=
i),i.every(N)&&(n.odds=c)}return n}function Ln(t,e){let n=[],o=t;for(;o;){let[r]=o,s=e.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function ee(t,e){if(!t.includes(e))return{};let n=t.split(e),o={[e]:n},[r,...s]=n,i=[...n],
c=i.pop();return N(c)&&!i.includes(c)&&(o[`${e} after`]=i),e==="|"&&N(r)&&(s.includes(r)||(o["| before"]=s),N(c)&&(o["| \
around"]=n.slice(1,-1))),o}function Et(t,e){let n=0,o=t.length;for(;t[n]===e;)n++;for(;t[o-1]===e;)o--;return t.slice(n,
o)}var ne=2e3,Pn=[..._.empties,"0"],Cn=/^[XO.]*$/,Xn="A cell is a list or an object. Send one symbol.",jn="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",B=t=>m("bad_board",t);function Tt({rows:t,cols:e,count:n}){
let o="XX..O".padEnd(n,".");B(`A board is ${n} cells or ${t} rows of ${e}, empty ones too: text such as ${o}, or a list.`)}
function oe(t,e,n){let o=typeof e=="string"&&e.length===t.count&&Cn.test(e);if(!n&&o)return At(e);let r=[...Fn(t,e,n)];r.
length===0&&Tt(t);let s=[...new Set(r.flatMap(c=>Bn(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));B(`The board has ${c.join(", ")}. ${jn}`)}let i=s.filter(c=>vt(c)<=1);return i.length>1&&B(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),At(s.sort((c,a)=>vt(c)-vt(a))[0])}function At(t){let e={X:0,O:0};for(let n=0;n<
t.length;n++)t[n]==="X"&&(e.X=C(e.X,n)),t[n]==="O"&&(e.O=C(e.O,n));return e}function vt(t){let{X:e,O:n}=At(t);return Math.
abs(h(e)-h(n))}function Bn(t,e){let n=[e??{x:"x",o:"o"}];!e&&!t.includes("o")&&n.push({x:"x",o:"0"});let o=e?[e.empty]:Pn;
return n.flatMap(({x:r,o:s})=>{let i=a=>t.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||Dn(t,r,s).some(
a=>i(f=>String(a+f)))?t.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function Dn(t,e,n){return e==="x"&&n==="0"&&!t.every(
o=>/^[012]$/.test(o))?[1]:[e,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function Fn(t,e,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=e;for(let i=0;i<4&&O(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return te(t,ft([r])[0],o);if(Number.isInteger(r)&&B("So long a number may have been rounded. Send the board as text."),
O(r)||Tt(t),r.length===t.count)return[ft(r).map(R)];r.length!==t.rows&&Tt(t);let s=[...r];return s.every(i=>O(i)&&i.length===
t.cols)?[ft(s.flatMap(i=>[...i])).map(R)]:at(t,ft(s).map(E),o)}function ft(t){let e=0;return Array.from(t,n=>{let o=Mt(n)??
B(Xn);return e+=typeof n=="string"||O(n)?it(o):1,e>ne&&B(`Send at most ${ne} characters.`),o})}var Gn=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Hn=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
Kn=/(?<![\w.])(\d{1,4})\.(?!\d)/,kt=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function re(t,{grid:{rows:e,cols:n},hasSlides:o}){
let r=Wn(ie(t));return e*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):qn(r,Math.max(e,n))?r.replace(kt,"($1,$2)"):r}
function se(t){return ie(t).replace(/^\d{1,4}\.\s+/,"")}function ie(t){return t.replace(Gn,"").replace(Hn,"$1").trim()}function Wn(t){
let[e,...n]=t.split(Kn),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(zn),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!e?r.join(" "):t}function zn(t){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(t)?.[0]??
""}function qn(t,e){let n=[...t.matchAll(kt)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=e&&!/\d/.test(t.replace(kt,""))}var ce=2e3,ae=2e5,Rt=200,Vn=["player","mark","side","turn"],Un=["index","cell","square","action","move","position","to"],
lt="Write a cell such as 4, (1,1) or b2.",Nt=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,fe=`[a-np-wyz]\\d{1,2}|${Nt}`,Yn=`[([]\
\\s*(${Nt})(?:\\s*,\\s*|\\s+)(${Nt})\\s*[)\\]]`,ue=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Yn}|(${fe})(?:-(${fe}))\
?)`),Jn=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,Qn=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
Zn=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,D=t=>typeof t=="object"&&t!==null&&!O(t),me=t=>t==="x"||t==="o"?t.toUpperCase():
null;function V(t,e){let n=[];for(let o of typeof t=="string"?to(t,e):de(t))n.push(o),n.length>ce&&m("too_large",`Over ${ce}\
 moves came. Send fewer.`);return n}function*de(t){let e=D(t)||Number.isInteger(t)?[t]:t;O(e)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of e.entries())yield q(o)??m("bad_move",`Move ${n+1} is not one move. ${lt}`)}
function*to(t,e){t.length>ae&&m("too_large",`Over ${ae} characters came. Send fewer.`);let n=E(t).trim();if(/^[([{].*["']/s.
test(n))return yield*de(eo(n));let o=re(no(n),e);for(;o;){let r=pe(o),s=r&&Jn.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${lt}`),yield r,o=o.slice(r.text.length+s[0].length)}}function eo(t){let e={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(t.replace(/['()]|none/g,n=>e[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function no(t){let e=Zn.exec(t);return e&&!Qn.test(t)?e[1]:/^[([].*[)\]]$/s.
test(t)&&!ue.test(t)?t.slice(1,-1):t}function q(t){if(D(t))return oo(t);let e=O(t)&&t.length===2?`(${t})`:String(t);if(e.
length>Rt)return null;let n=se(E(e)),o=pe(n);return o?.text===n?o:null}function oo(t){let e=Object.entries(t).filter(([,
u])=>u!=null),n=Object.fromEntries(e.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
Un.find(u=>u in n),i=r?[n.row,o]:n[s],c=D(i)?null:q(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!D(
a)&&q(a);if(!c||a!==void 0&&!f)return null;let l=Vn.map(u=>me(R(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function pe(t){let e=ue.exec(t);if(!e)return null;let[n,o,r,s,i,c]=e,a={text:n,player:me(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...le(i)};let[f,l]=[i,c].map(le);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function le(t){if(!isNaN(t))return{numbers:[
Number(t)]};let e=t.charCodeAt(0)-97+1;return{numbers:[Number(t.slice(1)),e],base:1}}var ro=4,so=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function ge(t){let e=typeof t=="strin\
g"?io(t):t;return O(e)&&e.length===1&&([e]=e),D(e)&&(e=Object.fromEntries(Object.entries(e).map(([n,o])=>[n,he(o)]))),q(
he(e))??m("bad_move",`That is not one move. ${lt}`)}function io(t){if(!/^\s*[[{].*["']/s.test(t))return t;try{return JSON.
parse(t.includes('"')?t:t.replaceAll("'",'"'))}catch{return t}}function he(t){if(typeof t!="string"||t.length>Rt)return t;
let e=E(t).trim();for(let n=0;n<ro;n++)/^(\[.*\]|\(.*\))$/s.test(e)&&(e=e.slice(1,-1).trim());return e.replace(so,"($1,$\
2)")}function mt(t,e,n,o){let{position:r,fault:s}=be(t,e,n,o);if(!s)return r;let i=n.length===1&&dt(n[0],o,t).action!==null,c=`\
 Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",i||be(t,e,n,1-o).fault?s:s+c)}
function be(t,e,n,o){let r=e;for(let[s,i]of n.entries()){let{action:c,fault:a}=U(t,r,i,o);if(a)return{fault:`Move ${s+1}\
: ${a}`};r=t.play(r,c)}return{position:r}}function U(t,e,n,o,r=!1){let{rows:s,cols:i,count:c}=t.grid,a=p=>r?"":` ${p} ${tt(
t.grid,e)}`;if(t.ending(e))return{fault:`The game is over${a("at")}.`};if(n.player&&n.player!==e.turn)return{fault:`${e.
turn} is to move, not ${n.player}.`};let{index:f,source:l,action:u}=dt(n,o,t);if(u===null){let p=v=>v-1+o,w=`${o} to ${p(
c)}, (${o},${o}) to (${p(s)},${p(i)})`;return{fault:`'${n.text}' is not a cell. Give one from ${w} or a1 to ${J[i-1]}${s}\
.`}}let d=l===void 0||l===t.source(e,u);return t.moves(e).includes(u)&&d?{action:u}:x(e.mover|e.last,f)?{fault:`${o?"Squ\
are":"Index"} ${f+o} is taken${a("on")}.`}:{fault:`'${n.text}' is not legal${a("on")}. ${t.rule}`}}function dt(t,e,{grid:n,
hasSlides:o}){let r=o&&!t.source?co(t,e,n):t,s=ut(r,e,n),i=r.source&&ut(r.source,e,n);return s===null||i===null?{index:s,
source:i,action:null}:{index:s,source:i,action:o&&r.source?Dt(n,i,s):s}}function co(t,e,n){let o=(c,a)=>({...t,source:{numbers:[
c]},numbers:[a]});if(t.isHyphenated)return o(...t.numbers);let[r]=t.numbers,s=A(n,r);return!e&&!t.base&&t.numbers.length===
1&&Number.isInteger(s)&&s<n.count?o(s,g(n,r)):t}function ut(t,e,{rows:n,cols:o}){let r=t.numbers.map(a=>a-(t.base??e)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var ao=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],fo=["first","game",
"squares"],Lt=["X","O"],ye=_.dial.at(-1)[0],P=t=>t==null,$=t=>P(t)||t==="";function Oe(t){let e=typeof t=="object"?"":z(
String(t));return/^\d{1,16}(\.0)?$/.test(e)?Number(e):NaN}function It(t,e,n){let o=n??{};we(t,o),_e(o,ao);let r=mo(o.seed);
Se(t,o.game);let s=pt(Lt,"first",o.first),i=pt(Lt,"turn",o.turn),c=$(o.marks)?null:Jt(o.marks),a=uo(t,o.level),f=$(o.order)?
null:po(o.order,t);[e,o.moves,o.squares,o.play,o.play_square].every(P)&&m("bad_board","board or moves is required.");let l=P(
e)?{X:0,O:0}:oe(t.grid,e,c),{moves:u,base:d}=ht(o,t),p=$e(t,l,s,i,f,u[0]?.player),w=mt(t,p,u,d),v=lo(t,w,o);return v===null?
{position:w,level:a,seed:r}:{position:t.play(w,v),level:a,seed:r,played:{before:w,action:v}}}function xe(t,e,n){let o=n??
{};we(t,o),_e(o,fo),Se(t,o.game);let{squares:r}=o;P(e)&&(P(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=pt(Lt,"first",o.first),{moves:i,base:c}=ht({moves:e,squares:r},t);return{start:$e(t,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function lo(t,e,{play:n,play_square:o}){if(P(n)&&P(o))return null;!$(n)&&
!$(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=$(o)?0:1,{action:s,fault:i}=U(t,e,ge(
r?o:n),r,!0);return i?m("bad_move",i):s}function ht({moves:t,squares:e},n){return typeof e=="boolean"?{moves:V(t??[],n),
base:Number(e)}:$(e)?{moves:V(t??[],n),base:0}:($(t)||m("bad_parameter","Send either moves, from 0, or squares, from 1."),
{moves:V(e,n),base:1})}function $e(t,e,n,o,r,s){try{return t.position(e,n,n||o?o:s,r)}catch(i){if(i.code!=="impossible_b\
oard")throw i;return t.position(e,n,o,r)}}function we(t,e){if(typeof e=="object")return;let n=String(e).trim().toLowerCase(),
o=t.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The second argumen\
t is an object of options. Pass one such as ${r}.`)}function _e(t,e){let n=o=>e.includes(o)||o.startsWith("_");Object.keys(
t).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${e.join(", ")}.`)}function uo(t,e){if($(
e))return"perfect";let n=Oe(e);return n<=ye?n:pt(t.levels,"level",e,`, or a whole number from 0 to ${ye}`)}function mo(t){
if($(t))return null;let e=Oe(t);return Number.isSafeInteger(e)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),e}function po(t,e){try{let n=V(t,e).map(o=>o.source?null:ut(o,0,e.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${e.
grid.count-1}, such as 4,0,8.`)}function Se(t,e){if($(e))return;let n=st(e);if(n===t.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${t.name}. Ask the service for others.`)}function pt(t,e,n,o=""){if($(n))return null;let r=typeof n==
"string"?z(n).toLowerCase():null,s=t.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${e} must be one of ${t.join(
", ")}${o}.`),s}var Me=3;function ve(t,{start:e,moves:n,base:o}){let r=t.ending(mt(t,e,n,o)),s=e,i=n.map(c=>{let a=s,{action:f}=U(t,a,c,
o);return s=t.play(a,f),Pt(t,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function Pt(t,e,n){let o=T(t,e),r=y(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>I(
u)!==I(s),a=go(t.grid,M(r)),f=i===s?"best":"safe",{explanation:l}=ot(t,e,n,i<0);return c(i)?(f="mistake",l=`${ho(t,e,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:e.turn,index:g(t.grid,n),grade:f,best_moves:M(r),explanation:l,
outcome_before:I(s),outcome_after:I(i),chance:o.some(u=>c(u.score)),...t.moveKeys(e,n)}}function ho(t,e,n,o,r){let s=t.play(
e,n),i=s.turn;if(!t.lineWins)return t.ending(s)?.winner?"Makes a line and loses":r<0?`Lets ${i} force a win`:"Misses a f\
orced win";let c=Ee(t,e);if(c)return`Misses the win on the ${c.line.name}`;let a=Ee(t,s);if(a)return`${a.cell===t.source(
e,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?L(o):L(r)-1,l=`${(f+1)/2} moves`;if(!t.fillsBoard)return o>
0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===Me?"Misses a fork that wins":`Misses a fork a\
nd a win in ${l}`;if(f>Me)return`Lets ${i} force a fork and win in ${l}`;let u=M(y(T(t,s),d=>d.score));return`Lets ${i} \
fork at ${W(u)}`}function Ee(t,e){let n=t.threats(e),o=Math.min(...n.keys());return n.size>0?{cell:o,line:n.get(o)}:null}
function go(t,e){return A(t,e[0])===null?W(e):$t(e.map(n=>`${A(t,n)+1}-${g(t,n)+1}`))}function Te(t,e){let n=Gt(t,e);n.scoreOf=Kt(n.grid,e.table);function o(c,a){let f=It(n,c,a),{played:l}=f,u=qt(n,f);return l?
{...u,played:Pt(n,l.before,l.action)}:u}function r(c,a){let f=It(n,c,a);return n.ending(f.position)?null:nt(n,f)}function s(c,a){
return ve(n,xe(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=Ut(l),d={rows:a??u.rows,cols:f??u.cols},p={grid:{...d,count:d.
rows*d.cols},hasSlides:Vt(st(l))},{moves:w,base:v}=ht(c,p);return w.map(Ct=>{let{index:Re,action:Le}=dt(Ct,v,p);return{index:Re,
action:Le,player:Ct.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var Y=3,bo=", or send the game so far in place of the board: moves=4,0,8",Ae={...Ht,sideToMove(t,e,n){let o=[h(t.X),h(t.
O)];return Math.max(...o)>Y&&S(`${H(t)}, but each side has only ${Y} marks.`),Math.min(...o)<Y?Q(this,t,e,n):b[bt(this.grid,
t)]??n??m("bad_parameter",`With six marks on the board, the counts cannot tell who moves. Pass turn=X or turn=O${bo}`)},
drawPlies:()=>0,moveKeys(t,e){return{action:e,source:this.source(t,e)}}};var ke={...Ae,moves(t){let{grid:e}=this,n=Z(e,t);return h(t.mover)<Y?n:this.slides.filter(o=>x(t.mover,A(e,o))&&n.includes(
g(e,o)))},source(t,e){return A(this.grid,e)}};var Ne={name:"3x3-flying",rule:"3 in a row wins. Once your three marks are placed, move one to any empty cell.",lineWins:!0,
fillsBoard:!1,hasSlides:!0,slides:[10,11,12,13,14,15,16,17,18,20,21,22,23,24,25,26,27,28,30,31,32,33,34,35,36,37,38,40,41,
42,43,44,45,46,47,48,50,51,52,53,54,55,56,57,58,60,61,62,63,64,65,66,67,68,70,71,72,73,74,75,76,77,78,80,81,82,83,84,85,
86,87,88],levels:["perfect","ruthless","hard","medium","easy","random"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top ro\
w"},{cells:56,name:"middle row"},{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle col\
umn"},{cells:292,name:"right column"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the to\
p right"}],symmetries:[[0,1,2,3,4,5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,
8],[6,3,0,7,4,1,8,5,2],[2,5,8,1,4,7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["corner","edge","corner","edge","center","edge",
"corner","edge","corner"]},table:{omitsPlainScores:!1,gapsByScore:[[-31,[134,162,410,6,70,54,27,135,27,54,353,2,1,5,1,2,
199,26,1,91,6,3,69,3,6,35,2,1,23,1,2,572,409,1,6,286,884,3247,27,54,803,3]],[-29,[206,6,18,2,6,148,12,42,12,3,9,90,354,27,
3,22,1,181,12,4,11,12,81,26,2,1,25,4,23,39,6,3,1,332,52,92,2,22,3,1,1,23,46,24,2,1,499,12,69,54,12,99,1170,242,27,3865,78,
162,3,2184]],[-27,[35,12,18,3,99,28,12,227,4,311,27,474,227,226,3,252,20]],[26,[7,4,6,16,12,6,12,6,18,215,239,2,78,126,6,
243,225,537]],[28,[44,6,20,6,228,80,76,2,94,196,50,2,2,2,26,48,20,78,48,4,2,15,2,85,54,3,27,50,2,2,2,92,112,26,2,2,198,12,
2,4,36,15,89,624,19,143,1,90,71,1099,4156]],[30,[52,46,6,12,12,4,10,4,4,2,2,2,2,2,36,12,6,12,2,50,12,18,4,2,81,6,2,46,19,
2,3,1,1,69,6,72,2,2,2,4,3,2,109,8,26,18,2,87,2,21,6,20,6,101,72,36,8,26,14,4,19,4,4,2,2,6,8,11,1,6,12,2,3,1,1,13,4,2,15,
2,10,16,5,3,1,1,12,2,7,6,9,3,3,11,9,3,3,133,2,2,2,25,1,1,121,4,2,12,4,2,9,1,2,3,1,1,17,1,13,4,2,9,3,3,1,1,36,8,4,2,17,3,
1,1,22,4,16,6,2,19,6,48,6,2,20,2,7,2,3,3,10,2,12,2,9,1,6,2,19,6,21,6,2,356,6,78,72,4,69,2,9,74,4,414,4,104,69,9,3,3,2,10,
12,4,8,1,1,4,4,4,2,14,12,40,26,2,4,8,14,314,28,50,147,9,8,10,32,24,4,8,72,621,81,595,3,2,3,3,78,72,1549,51,3,3,2,76,24,3,
3,24,26,82,234,197,6,27,52,164,22,26,28,158]]]}};var{analyze:Oo,bestMove:xo,readMoves:$o,review:wo,rule:_o}=Te(ke,Ne);
